//! `listen.sh`, over a real socket on the loopback address.

use crate::sandbox::{assert_has, signal, stderr, tree, wait_until, Sandbox, PATIENCE};
use std::fs::File;
use std::io::{Read, Write};
use std::net::{Ipv4Addr, Ipv6Addr, Shutdown, TcpListener, TcpStream};
use std::process::Child;

const AS_THE_EXTENSION: &str = "POST / HTTP/1.1\r\nOrigin: chrome-extension://abc\r\n\
    Connection: keep-alive\r\ncontent-type: application/json\r\n";
const SUM: &str =
    r#""timeLimit": 90500, "memoryLimit": 64, "tests": [{"input": "1\n5\n", "output": "5\n"}]"#;

struct Listener {
    sandbox: Sandbox,
    process: Child,
    port: u16,
}

impl Listener {
    fn start() -> Self {
        let sandbox = Sandbox::new();
        let log = File::create(sandbox.root.join("log")).unwrap();
        let process = sandbox
            .launcher()
            .args(["listen", "--port", "0"])
            .stderr(log.try_clone().unwrap())
            .stdout(log)
            .spawn()
            .unwrap();
        let mut listener = Self { sandbox, process, port: 0 };
        listener.wait_for("contest\n");
        listener.port =
            listener.sandbox.read("log").split([' ', ':']).nth(3).unwrap().parse().unwrap();
        listener
    }

    #[track_caller]
    fn wait_for(&self, text: &str) {
        wait_until(|| self.sandbox.read("log").contains(text));
    }

    fn connect(&self) -> TcpStream {
        let stream = TcpStream::connect((Ipv4Addr::LOCALHOST, self.port)).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).map(|()| stream).unwrap()
    }

    fn post(&self, head: &str, body: &str) -> u16 {
        status(self.connect(), &format!("{head}Content-Length: {}\r\n\r\n{body}", body.len()))
    }

    /// `url` and `title` are the insides of JSON strings.
    #[track_caller]
    fn click(&self, url: &str, title: &str, rest: &str) {
        let body = format!(r#"{{"name": "{title}", "url": "{url}", {rest}}}"#);
        assert_eq!(self.post(AS_THE_EXTENSION, &body), 200, "{body}");
    }

    fn files(&self, action: impl FnOnce()) -> Vec<String> {
        self.sandbox.changes(action).into_iter().filter(|path| path.contains('.')).collect()
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        let _ = (self.process.kill(), self.process.wait());
    }
}

fn status(mut stream: TcpStream, request: &str) -> u16 {
    let mut answer = String::new();
    stream.write_all(request.as_bytes()).unwrap();
    stream.read_to_string(&mut answer).unwrap();
    answer.split(' ').nth(1).unwrap().parse().unwrap()
}

#[test]
fn a_click_starts_from_the_users_own_file() {
    let listener = Listener::start();
    listener.sandbox.write("scripts/templates/own/solution.rs", "fn main() {}\n");
    listener.click("https://cses.fi/problemset/task/1", "Sum", SUM);
    assert_eq!(listener.sandbox.read("problems/cses-1/src/main.rs"), "fn main() {}\n");
}

#[test]
fn a_click_on_a_heuristic_contest_makes_a_scored_problem_that_awaits_its_tools() {
    let listener = Listener::start();
    for (contest, rest) in [("ahc001", SUM), ("ahc003", r#""interactive": true"#)] {
        let url = format!("https://atcoder.jp/contests/{contest}/tasks/{contest}_a");
        listener.click(&url, "A", rest);
        let testdata = listener.sandbox.root.join(format!("testdata/{contest}-a"));
        listener.wait_for(&format!("unpack its tools.zip into {}", testdata.display()));
    }
    let files = Vec::from_iter(listener.sandbox.snapshot().into_keys());
    assert!(files.contains(&"testdata/ahc001-a/sample-1.in".to_owned()));
    assert!(!files.iter().any(|it| it.ends_with(".out") || it.ends_with("-interactor.rs")));
    let report = crate::sandbox::stdout(&listener.sandbox.tool("check").assert().code(1));
    assert_eq!(report.matches("nothing scores it: unpack tools.zip").count(), 2, "{report}");
}

#[test]
fn a_click_makes_a_problem_and_a_second_adds_only_new_cases() {
    let listener = Listener::start();
    let sandbox = &listener.sandbox;
    listener.click("https://codeforces.com/contest/1915/problem/G", "G. Sum", SUM);
    listener.wait_for("problems/cf-1915-g/src/main.rs\n");
    let manifest = sandbox.read("problems/cf-1915-g/Cargo.toml");
    assert_has(
        &manifest,
        "/G\"\ntitle = \"G. Sum\"\ntime-limit-seconds = 90.5\nmemory-limit-mb = 64\n",
    );
    assert!(!sandbox.target().join("solutions").exists(), "no build may delay the answer");
    sandbox.tool("check").assert().success();

    sandbox.write("problems/cf-1915-g/src/main.rs", "mine");
    sandbox.case("cf-1915-g", "sample-1", "1 \r\n5", "corrected");
    let more = r#""timeLimit": 1, "tests": [{"input": "1\n5\n", "output": "5\n"}, {"input": "", "output": ""}]"#;
    let again = || {
        listener.click(
            "https://codeforces.com/problemset/problem/1915/G?locale=en",
            "G. Sum",
            more,
        );
    };
    assert_eq!(
        listener.files(again),
        ["testdata/cf-1915-g/sample-2.in", "testdata/cf-1915-g/sample-2.out"]
    );
    assert_eq!(listener.files(again), [""; 0]);

    let cses = "https://cses.fi/problemset/task/1673";
    sandbox.tool("new").args(["--url", cses]).assert().success();
    assert_eq!(listener.files(|| listener.click(cses, "High Score", SUM)).len(), 2);
}

#[test]
fn the_address_gives_the_name_and_no_two_problems_share_one() {
    let listener = Listener::start();
    listener.sandbox.problem("cses-1", "", "fn main() {}");
    let long = format!("https://long.example/{}/7", "x".repeat(99));
    let rows = [
        ("https://atcoder.jp/contests/abc192/tasks/abc192_e?lang=ja", "E", "abc192-e"),
        ("https://codeforces.com/gym/100524/problem/A", "A", "cf-100524-a"),
        ("https://codeforces.com/contest/9/problems", "A1. First", "cf-9-a1"),
        ("https://codeforces.com/contest/9/problems", "B. Second", "cf-9-b"),
        ("https://cses.fi/problemset/task/1/", "Taken", "cses-1-2"),
        ("https://www.luogu.com.cn/problem/P1379", "八数码", "luogu-p1379"),
        ("https://open.kattis.com/problems/shortestpath1", "S", "kattis-shortestpath1"),
        ("https://judge.yosupo.jp/problem/shortest_path", "S", "yosupo-shortest-path"),
        ("http://usaco.org/index.php?page=view&cpid=840", "U", "usaco-view-840"),
        ("https://judge.example/contest/1#B", "One", "judge-1-b"),
        ("https://judge.example/contest/1#B", "Two", "judge-1-b-2"),
        ("https://judge.example/1/b", "One", "judge-1-b-3"),
        ("https://51nod.example/../../..%2f", "../..", "p-51nod-2f"),
        ("https://test/", "", "p-test"),
        ("", "", "p"),
        (&long, "L", &format!("long-{}-7", "x".repeat(32))),
    ];
    for (url, title, name) in rows {
        let (source, case) = (format!("problems/{name}/"), format!("testdata/{name}/sample-1"));
        let expected = [
            source.clone() + "Cargo.toml",
            source + "src/main.rs",
            case.clone() + ".in",
            case + ".out",
        ];
        assert_eq!(listener.files(|| listener.click(url, title, SUM)), expected);
    }
    for row in rows {
        assert!(listener.files(|| listener.click(row.0, row.1, SUM)).is_empty());
    }
}

#[test]
fn a_title_and_an_address_stay_text() {
    let listener = Listener::start();
    let text = r#"NAME TITLE # RULES \"\\\n[lib]\r\nfn main() {} \u202e\u0000\u007f \ud83d\ude00 \ud83d \/"#;
    for _ in 0..2 {
        listener.click(&format!("https://x.example/1?lang={text}"), text, SUM);
    }
    assert_has(
        &listener.sandbox.read("problems/x-1-rules-lib-fn-main/src/main.rs"),
        "😀 \u{fffd} /",
    );
    listener.sandbox.tool("check").assert().success().stderr("");
    listener.wait_for("there already");
}

#[test]
fn says_what_the_user_must_see_to() {
    let listener = Listener::start();
    let file = r#""input": {"type": "file", "fileName": "in.txt"}, "output": {"type": "stdout"}"#;
    for (url, rest, notes) in [
        (
            "a",
            r#""timeLimit": null, "memoryLimit": 0, "tests": []"#,
            &["no samples", "is 2 s", "is 256 MB"][..],
        ),
        ("b", &format!("{SUM}, {file}"), &["input is the file \"in.txt\""]),
        ("c", &format!("{SUM}, \"interactive\": true"), &["it is interactive"]),
    ] {
        let files = listener.files(|| listener.click(url, "T", rest));
        assert_eq!(files.iter().any(|file| file.starts_with("testdata")), url == "b");
        for note in notes {
            listener.wait_for(note);
        }
    }
    assert!(listener.sandbox.root.join("problems/c/examples/c-interactor.rs").exists());
}

#[test]
fn bad_requests_make_nothing_and_hold_up_no_contest() {
    let listener = Listener::start();
    let (_idle, mut half) = (listener.connect(), listener.connect());
    half.write_all(format!("{AS_THE_EXTENSION}Content-Length: 99\r\n\r\n{{").as_bytes()).unwrap();
    let good = format!(r#"{{"name": "T", "url": "a", {SUM}}}"#);
    let with = |value: &str| good.replace("\"T\"", &format!("\"T\", \"extra\": {value}"));
    let files = listener.files(|| {
        for (old, new, code) in [
            ("chrome-extension:", "https:", 403),
            ("chrome-extension:", "HTTP:", 403),
            ("application/json", "text/plain; application/json", 415),
            ("content-type", "other", 415),
            ("POST", "OPTIONS", 405),
        ] {
            assert_eq!(listener.post(&AS_THE_EXTENSION.replace(old, new), &good), code, "{new}");
        }
        let (deep, wide) =
            ("[".repeat(70) + &"]".repeat(70), format!("[{}0]", "0,".repeat(1 << 20)));
        let values = [
            "[1 2]",
            "[1,]",
            "NaN",
            "\"\\x\"",
            "\"\n\"",
            "\"\\u12\"",
            &deep,
            &wide,
            &"[".repeat(1 << 20),
        ];
        let bodies =
            ["", "[]", "{}", &good[1..], &format!("{good}}}"), &good.replace("\"5\\n\"}", "5}")];
        for body in values.map(with).iter().map(String::as_str).chain(bodies) {
            assert_eq!(listener.post(AS_THE_EXTENSION, body), 400, "{body:.200}");
        }
        assert_eq!(status(listener.connect(), &format!("{AS_THE_EXTENSION}\r\n")), 411);
        let huge = format!("{AS_THE_EXTENSION}Content-Length: {}\r\n\r\n", (64 << 20) + 1);
        assert_eq!(status(listener.connect(), &huge), 413);
    });
    assert_eq!(files, [""; 0]);
    listener.wait_for("refused a request: it comes from a web page");

    for n in 1..=300 {
        listener.click("https://j.example/all", &format!("Problem {n}"), SUM);
    }
    assert_has(&listener.sandbox.read("problems/j-all-300/Cargo.toml"), "Problem 300");
    let _ = half.shutdown(Shutdown::Write);
    assert_eq!(status(half, ""), 400);
    let head = AS_THE_EXTENSION
        .replace("chrome-extension://abc", "null")
        .replace("json", "JSON; charset=utf-8");
    assert_eq!(listener.post(&head, &good), 200);
}

#[test]
fn an_interrupt_amid_the_samples_leaves_only_whole_ones() {
    let tests =
        Vec::from_iter((0..3000).map(|n| format!(r#"{{"input": "{n}", "output": "{n}"}}"#)));
    let body = format!(r#"{{"name": "T", "url": "a", "tests": [{}]}}"#, tests.join(","));
    let request = format!("{AS_THE_EXTENSION}Content-Length: {}\r\n\r\n{body}", body.len());
    // Tests run as a background job ignore SIGINT, so each round ends in a signal that works.
    for name in ["INT", "HUP", "TERM", "KILL"].repeat(2) {
        let mut listener = Listener::start();
        let (folder, mut stream) = (listener.sandbox.root.join("testdata/a"), listener.connect());
        stream.write_all(request.as_bytes()).unwrap();
        wait_until(|| folder.join("sample-2.in").exists());
        assert!(signal(name, &listener.process.id().to_string()));
        signal("TERM", &listener.process.id().to_string());
        listener.process.wait().unwrap();

        let files = &tree(&folder)[1..];
        let inputs = Vec::from_iter(files.iter().filter(|it| it.extension().unwrap() == "in"));
        for input in &inputs {
            let [input, output] =
                ["in", "out"].map(|end| listener.sandbox.read(input.with_extension(end)));
            assert!(input == output && !input.is_empty(), "{name}: {input:?} and {output:?}");
        }
        assert!(name == "KILL" || files.len() == 2 * inputs.len(), "{name} left a stray file");
    }
}

#[test]
fn it_takes_just_the_loopback_addresses_and_says_if_they_are_in_use() {
    let listener = Listener::start();
    if TcpListener::bind((Ipv6Addr::LOCALHOST, 0)).is_ok() {
        let stream = TcpStream::connect((Ipv6Addr::LOCALHOST, listener.port)).unwrap();
        assert_eq!(status(stream, "GET / HTTP/1.1\r\n\r\n"), 405);
    }
    // Linux has more of them, and this one would be taken if it listened on all addresses.
    if cfg!(target_os = "linux") {
        TcpListener::bind(("127.0.0.2", listener.port)).unwrap();
    }
    let second = listener.sandbox.tool("listen").arg(format!("--port={}", listener.port)).assert();
    let message = stderr(&second.code(1));
    assert!(message.contains("another listen.sh") && message.contains("--port"), "{message}");
}
