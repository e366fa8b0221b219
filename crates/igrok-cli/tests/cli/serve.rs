//! `igrok serve`, spoken to over HTTP.

mod endings;
mod guards;
mod kept;
mod lab;
mod play;
mod routes;
mod rules;
mod studies;

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

use crate::Folder;

/// A server with a store of its own, which the folder's commands share.
struct Server {
    process: Child,
    host: String,
    folder: Folder,
}

struct Answer {
    status: u16,
    head: String,
    body: String,
}

impl Server {
    fn new() -> Self {
        let (folder, mut command) = (Folder::new(), Command::new(env!("CARGO_BIN_EXE_igrok")));
        command
            .args(["serve", "--port", "0", "--seed", "1"])
            .current_dir(folder.0.path())
            .env("IGROK_HOME", "home");
        let (mut process, mut address) = (command.stdout(Stdio::piped()).spawn().unwrap(), String::new());
        BufReader::new(process.stdout.take().unwrap()).read_line(&mut address).unwrap();
        Self { process, host: address.trim().strip_prefix("http://").unwrap().to_owned(), folder }
    }

    /// Sends a request with the usual headers, but for those that are given.
    fn send(&self, line: &str, headers: &[(&str, &str)], body: &str) -> TcpStream {
        let (length, mut stream) = (body.len().to_string(), TcpStream::connect(&self.host).unwrap());
        let usual =
            [("Host", &*self.host), ("Content-Type", "application/json"), ("Content-Length", &length)];
        let all = usual.iter().filter(|(name, _)| headers.iter().all(|(own, _)| own != name)).chain(headers);
        let head: String = all.map(|(name, value)| format!("{name}: {value}\r\n")).collect();
        // In HTTP/1.0 an answer simply runs to the end of the connection.
        stream.write_all(format!("{line} HTTP/1.0\r\n{head}\r\n{body}").as_bytes()).unwrap();
        stream
    }

    fn request(&self, line: &str, headers: &[(&str, &str)], body: &str) -> Answer {
        Answer::read(self.send(line, headers, body))
    }

    #[track_caller]
    fn call(&self, route: &str, fields: Value) -> Value {
        let answer = self.request(&format!("POST /api/{route}"), &[], &fields.to_string());
        assert_eq!(answer.status, 200, "{route}: {}", answer.body);
        serde_json::from_str(&answer.body).unwrap()
    }

    /// The cause for which a call is refused.
    #[track_caller]
    fn refusal(&self, route: &str, fields: Value) -> String {
        let answer = self.request(&format!("POST /api/{route}"), &[], &fields.to_string());
        assert_eq!(answer.status, 400, "{route} {fields}: {}", answer.body);
        serde_json::from_str::<Value>(&answer.body).unwrap()["error"].as_str().unwrap().to_owned()
    }

    /// Waits until a pool's figures meet a condition. That must happen well before a search would run out of time.
    #[track_caller]
    fn await_pool(&self, pool: &str, is_met: impl Fn(u64, u64) -> bool) {
        let is_met = |_: &u32| {
            std::thread::sleep(std::time::Duration::from_millis(10));
            let status = &self.call("status", json!({}))[pool];
            is_met(status["running"].as_u64().unwrap(), status["waiting"].as_u64().unwrap())
        };
        assert!((0..1_000).find(is_met).is_some(), "{}", self.call("status", json!({})));
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().and_then(|()| self.process.wait()).unwrap();
    }
}

impl Answer {
    fn read(mut stream: TcpStream) -> Self {
        let mut text = String::new();
        stream.read_to_string(&mut text).unwrap();
        let (head, body) = text.split_once("\r\n\r\n").unwrap();
        Self { status: head[9..12].parse().unwrap(), head: head.to_owned(), body: body.to_owned() }
    }
}
