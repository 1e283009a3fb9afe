//! A solution that does what the first line of its input says, and then prints the other lines.

use std::hint::black_box;
use std::io::{stdin, stdout, Write};
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::time::Duration;

fn main() {
    let mut line = String::new();
    stdin().read_line(&mut line).unwrap();
    let (action, argument) = line.trim().split_once(' ').unwrap_or((line.trim(), ""));
    let megabytes = || argument.parse::<usize>().unwrap() << 20;
    match action {
        "ignore" => return,
        "spin" => loop {
            black_box(());
        },
        "flood" => loop {
            stdout().write_all(&[b'\n'; 1 << 16]).unwrap();
        },
        "chatter" => loop {
            println!("again and again");
        },
        "stall" => {
            println!("{}", "a line of the answer\n".repeat(9000));
            std::thread::sleep(Duration::from_secs(300));
        }
        "complain" => loop {
            eprintln!("again and again");
        },
        "hoard" => loop {
            black_box(vec![1_u8; 1 << 20].leak());
        },
        "hold" => drop(black_box(vec![1_u8; megabytes()])),
        "reserve" => drop(black_box(Vec::<u8>::with_capacity(megabytes()))),
        "recurse" => recurse(None, megabytes()),
        "log" => eprintln!("{}", "noise\n".repeat(megabytes() / 6)),
        "overflow" => println!("{}", black_box(255_u8) + 1),
        "assert" => debug_assert!(false, "only with --debug"),
        "leave" | "linger" => {
            let sleeper = || {
                let mut command = Command::new("sleep");
                command.arg("300");
                command
            };
            let mut ids = vec![std::process::id(), sleeper().spawn().unwrap().id()];
            // Only Linux can follow a child out of its process group.
            if cfg!(target_os = "linux") {
                ids.push(sleeper().process_group(0).spawn().unwrap().id());
            }
            std::fs::write(argument, format!("{:?}", ids)).unwrap();
            if action == "linger" {
                std::thread::sleep(Duration::from_secs(300));
            }
        }
        _ => {}
    }
    std::io::copy(&mut stdin(), &mut stdout()).unwrap();
    stdout().flush().unwrap();
    match action {
        "panic" => panic!("last words"),
        "exit" => std::process::exit(3),
        "abort" => std::process::abort(),
        _ => {}
    }
}

// Measures the stack by addresses, as the size of a frame is up to the compiler.
fn recurse(top: Option<usize>, bytes: usize) {
    let frame = [0_u8; 1024];
    let here = black_box(&frame).as_ptr() as usize;
    let top = top.unwrap_or(here);
    if top.abs_diff(here) < bytes {
        recurse(Some(top), bytes);
    }
    black_box(&frame);
}
