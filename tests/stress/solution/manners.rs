//! Flaws that have nothing to do with the puzzle.

use std::io::{self, Write};
use std::os::unix::process::CommandExt;
use std::process::{Command, exit, id};
use std::time::Duration;
use std::{env, fs, thread};

pub fn misbehave(flaw: &str) -> io::Result<()> {
    match flaw {
        "hang" => hang(),
        "deaf" => exit(0),
        "flood" => loop {
            io::stdout().write_all(&[b'x'; 4096])?;
        },
        "flood-errors" => loop {
            io::stderr().write_all(&[b'x'; 4096])?;
        },
        "chatty" => io::stderr().write_all(&vec![b'x'; 200_000])?,
        "abort" => std::process::abort(),
        "escapes" => {
            print!("\x1b[2J\x07");
            eprint!("\x1b]0;title\x07");
        }
        "children" => leave_children()?,
        "children-and-hang" => {
            leave_children()?;
            note(id())?;
            hang();
        }
        _ => {}
    }
    Ok(())
}

/// Long enough for any test, and no longer, should the tool fail to end it.
fn hang() -> ! {
    thread::sleep(Duration::from_secs(60));
    exit(0)
}

/// The children hold our output open. On Linux, one of them leaves our process group.
fn leave_children() -> io::Result<()> {
    let mut child = Command::new(env::current_exe()?);
    note(child.args(["any", "hang"]).spawn()?.id())?;
    if cfg!(target_os = "linux") && env::var_os("STAY_IN_GROUP").is_none() {
        child.process_group(0);
    }
    note(child.spawn()?.id())
}

fn note(pid: u32) -> io::Result<()> {
    let mut list = fs::File::options().append(true).create(true).open("pids")?;
    list.write_all(format!("{pid}\n").as_bytes())
}
