//! A server of the caller's own, and what a page does with it. The load benchmark uses this too.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use serde_json::{Value, json};
use tungstenite::protocol::WebSocketConfig;
use tungstenite::{Message, WebSocket};

/// A running `boggle serve --port 0`, which is killed when this is dropped.
pub struct Server {
    pub process: Child,
    pub address: String,
}

/// An HTTP response.
#[derive(Debug)]
pub struct Response {
    pub status: u16,
    pub head: String,
    pub body: String,
}

impl Response {
    #[track_caller]
    pub fn json(self) -> Value {
        assert_eq!(self.status, 200, "{self:?}");
        serde_json::from_str(&self.body).unwrap()
    }
}

impl Server {
    pub fn start(mut command: Command) -> Self {
        let mut process = command.args(["--port", "0"]).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let line = BufReader::new(process.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
        Self { process, address: line.split_once("http://").unwrap().1.into() }
    }

    fn connect(&self) -> TcpStream {
        let stream = TcpStream::connect(&self.address).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(60))).and(stream.set_nodelay(true)).unwrap();
        stream
    }

    /// Sends a request whose headers are given whole, so that a test can set any Host.
    pub fn request(&self, line: &str, headers: &str, body: &str) -> Response {
        let mut stream = self.connect();
        let request = format!("{line} HTTP/1.0\r\n{headers}\r\nContent-Length: {}\r\n\r\n{body}", body.len());
        stream.write_all(request.as_bytes()).unwrap();
        let mut response = String::new();
        let _ = stream.read_to_string(&mut response);
        let (head, body) = response.split_once("\r\n\r\n").unwrap();
        Response { status: head[9..12].parse().unwrap(), head: head.into(), body: body.into() }
    }

    pub fn post(&self, route: &str, body: Value) -> Response {
        self.request(&format!("POST /api/v1/{route}"), &format!("Host: {}", self.address), &body.to_string())
    }

    pub fn join(&self, ticket: &Value, name: &str) -> Response {
        self.post(&format!("rooms/{}/seats", ticket["code"].as_str().unwrap()), json!({"name": name}))
    }

    /// Opens a socket, and says hello.
    pub fn page(&self, ticket: &Value) -> Page {
        let (url, small) =
            (format!("ws://{}/api/v1/socket", self.address), WebSocketConfig::default().read_buffer_size(4096));
        let mut page = Page(tungstenite::client::client_with_config(url, self.connect(), Some(small)).unwrap().0);
        page.send(json!({"type": "hello", "code": ticket["code"], "token": ticket["token"]}));
        page
    }

    /// Opens a room of so many people, and gives their tickets, the host's first.
    pub fn room(&self, people: usize, settings: Value) -> Vec<Value> {
        let host = self.post("rooms", json!({"kind": "room", "name": "P0", "settings": settings})).json();
        let guests: Vec<Value> = (1..people).map(|number| self.join(&host, &format!("P{number}")).json()).collect();
        [vec![host], guests].concat()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

/// One socket.
pub struct Page(WebSocket<TcpStream>);

impl Page {
    /// Sends a message. If the server has hung up, the next read tells.
    pub fn send(&mut self, message: Value) {
        let _ = self.0.send(Message::text(message.to_string()));
    }

    /// Reads up to the first message that passes a test.
    #[track_caller]
    pub fn until(&mut self, mut is_wanted: impl FnMut(&Value) -> bool) -> Value {
        loop {
            if let Message::Text(text) = self.0.read().unwrap() {
                let message = serde_json::from_str(&text).unwrap();
                if is_wanted(&message) {
                    return message;
                }
            }
        }
    }

    /// Reads up to a state in a phase.
    #[track_caller]
    pub fn phase(&mut self, phase: &str) -> Value {
        self.until(|message| message["round"]["phase"] == phase)
    }

    /// Guesses in the first round, and gives the verdict or the error.
    #[track_caller]
    pub fn guess(&mut self, id: usize, word: &str) -> Value {
        self.send(json!({"type": "guess", "round": 1, "id": id, "word": word}));
        self.until(|message| message["id"] == id || message["type"] == "error")
    }
}
