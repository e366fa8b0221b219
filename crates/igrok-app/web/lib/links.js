// Links that carry their content after the `#`, which a browser sends to no server.

import { Refused } from "./api.js";
import { fill, h, recall, remember } from "./dom.js";
import { siteAddress } from "./host.js";
import { button, dialog, field } from "./widgets.js";
import { t } from "./words.js";

/** The most bytes that a link may unpack to: those of a call. */
const LARGEST = 2 ** 20;
/** The characters beyond which some messengers cut a link short. */
const LONG = 4000;

/** A link's data: its version, and its JSON in zlib and Base64. @param {object} content */
async function pack(content) {
  const json = new Blob([JSON.stringify(content)]);
  if (json.size > LARGEST) throw new Refused(t("link-too-large"));
  const bytes = new Uint8Array(
    await new Response(json.stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer(),
  );
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCodePoint(byte)).join(""));
  return `v1.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** Whether the last part of an address is a link's data. @param {string} text */
export const isLink = (text) => text.startsWith("v");

/** What a link carries. Anybody may have made it, so only the API may judge its parts. @param {string} data @returns {Promise<Record<string, any>>} */
export async function unpack(data) {
  // A link at the end of a sentence may have been given its full stop.
  const [, version, base64] = /^v(\d+)\.([\w-]*)/.exec(data) ?? [];
  if (Number(version) > 1) throw new Refused(t("link-newer"));
  let size = 0;
  const limit = new TransformStream({
    transform(chunk, stream) {
      size += chunk.length;
      if (size > LARGEST) stream.error();
      else stream.enqueue(chunk);
    },
  });
  try {
    const bytes = Uint8Array.from(
      atob(base64.replaceAll("-", "+").replaceAll("_", "/")),
      (char) => char.codePointAt(0) ?? 0,
    );
    const stream = new Blob([bytes])
      .stream()
      .pipeThrough(new DecompressionStream("deflate"))
      .pipeThrough(limit);
    return Object(await new Response(stream).json());
  } catch {
    throw new Refused(t(size > LARGEST ? "link-too-large" : "link-damaged"));
  }
}

/** A typed address, as the start of a link. @param {string} typed */
const siteOf = (typed) => (/^\w+:\/\//.test(typed) ? "" : "https://") + typed.split("#")[0];

/**
 * A dialog with some links.
 * @param {string} page The one that opens them. @param {[label: string, content: object][]} contents
 */
export async function offerLinks(page, contents) {
  const packed = await Promise.all(contents.map(([, content]) => pack(content)));
  const [links, said] = [h("div", { class: "stack" }), h("p", { class: "muted", role: "status" })];

  /** @param {string} label @param {string} url */
  function row(label, url) {
    const box = h("input", { value: url, readonly: true, onfocus: () => box.select() });
    const copy = async () => {
      box.focus();
      const isCopied = await navigator.clipboard?.writeText(url).then(
        () => true,
        () => false,
      );
      fill(said, t(isCopied ? "link-copied" : "link-copy-yourself"));
    };
    // It fails when the person thinks better of it.
    const share = () => navigator.share({ url }).catch(() => {});
    return [
      field(label, box),
      url.length > LONG && h("p", { class: "muted" }, t("link-long")),
      h(
        "div",
        { class: "row end" },
        "share" in navigator && button(t("link-send"), share),
        button(t("link-copy"), copy, { class: "primary" }, "copy"),
      ),
    ];
  }

  function show() {
    const typed = recall("site", "");
    const site = siteAddress ?? (typed ? siteOf(typed) : location.href.split("#")[0]);
    fill(
      links,
      contents.map(([label], place) => row(label, `${site}#/${page}/${packed[place]}`)),
    );
  }

  const site = h("input", { value: recall("site", ""), inputmode: "url", autocapitalize: "off" });
  site.addEventListener("input", () => {
    remember("site", site.value.trim());
    show();
  });
  show();
  dialog(
    t("link-share"),
    !siteAddress && [field(t("link-site"), site), h("p", { class: "muted" }, t("link-site-help"))],
    links,
    said,
  );
}
