import { expect } from "@playwright/test";
import { enter, open, press, test } from "./app.js";

test("a consultation asks what it needs, and proves its answer", async ({ page }) => {
  await open(page, "rules");
  const question = page.locator(".question");
  await press(page, "Yes");
  await expect(question).toContainText("invention");
  await page.getByText("Why do you ask?").click();
  await expect(page.locator("details")).toContainText("if degree and invention then offer = researcher");
  await press(page, "No");
  await enter(page, "a number", "4.5");
  await expect(page.locator(".finding")).toHaveText("offer = design engineer");
  await expect(page.locator(".steps li").last()).toContainText("grade >= 3.5");
  await press(page, "Back");
  await expect(question).toContainText("average grade");
});

test("an error is shown in place, and facts have proofs", async ({ page }) => {
  await open(page, "rules");
  const file = page.getByLabel("The rule file");
  await file.fill("wet\nif wet thn [<i>slippery</i>]");
  await expect(page.locator(".copy .error mark")).toHaveText("thn");
  await expect(page.locator(".faults")).toContainText("did you mean `then`?");
  await file.fill("wet\nif wet then [<i>slippery</i>]\nif wet and cold then icy");
  await page.getByRole("radio", { name: "Facts" }).check();
  await press(page, "[<i>slippery</i>]");
  await expect(page.locator(".steps code")).toHaveText(["wet", "<i>slippery</i>"]);
  await enter(page, "Any fact, true or not", "icy");
  await expect(page.locator(".obstacles")).toContainText("It needs cold");
});

test("the examples show a net, a deduction and a plan", async ({ page }) => {
  await open(page, "rules");
  const examples = page.getByRole("combobox", { name: "Examples" });
  await examples.selectOption("birds");
  await expect(page.getByRole("img", { name: /penguin is bird/ })).toHaveJSProperty("complete", true);
  await examples.selectOption("train");
  await expect(page.locator(".chip", { hasText: "job(smith) = driver" })).toBeVisible();
  await expect(page.locator(".steps li").first()).toContainText("by clue");
  await examples.selectOption("river");
  await expect(page.locator(".steps li", { hasText: /ferry|row/ })).toHaveCount(17);
});
