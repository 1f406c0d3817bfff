//! Ending whatever a run of the user's program leaves behind.
//!
//! On Unix a run gets a process group of its own, which is killed after it. Linux also hands us the
//! processes that left the group. In case we are killed ourselves, a second copy of this program,
//! the guard, is told each group and kills the last one when its input ends.

#[cfg(not(unix))]
pub use other::{Sweeper, guard};
#[cfg(unix)]
pub use unix::{Sweeper, guard};

const GUARD_VARIABLE: &str = "MATCHFALL_STRESS_GUARD";

/// Whether this process was started to run [`guard`].
pub fn is_guard() -> bool {
    std::env::var_os(GUARD_VARIABLE).is_some()
}

#[cfg(unix)]
mod unix {
    use std::io::{self, Write};
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command, Stdio};
    use std::{env, fs};

    use rustix::process::{self, Pid, Signal, WaitOptions};

    pub fn guard() {
        let last = io::stdin().lines().map_while(Result::ok).last();
        if let Some(group) = last.and_then(|line| Pid::from_raw(line.parse().ok()?)) {
            let _ = process::kill_process_group(group, Signal::KILL);
        }
    }

    pub struct Sweeper {
        guard: Child,
        /// The children that are not the program's: the guard, and any that a shell passed on.
        spared: Vec<Pid>,
    }

    impl Sweeper {
        pub fn new() -> io::Result<Self> {
            #[cfg(target_os = "linux")]
            let _ = process::set_child_subreaper(Some(process::getpid()));
            let guard = Command::new(env::current_exe()?)
                .args(env::args_os().skip(1))
                .env(super::GUARD_VARIABLE, "1")
                .process_group(0)
                .stdin(Stdio::piped())
                .stdout(Stdio::null())
                .stderr(Stdio::null())
                .spawn()?;
            Ok(Self { guard, spared: children() })
        }

        pub fn spawn(&mut self, command: &mut Command) -> io::Result<Child> {
            let child = command.process_group(0).spawn()?;
            self.tell_guard(child.id());
            Ok(child)
        }

        pub fn sweep(&mut self, child: &mut Child) {
            // Each of these fails only if its process is gone already.
            let _ = process::kill_process_group(Pid::from_child(child), Signal::KILL);
            let _ = child.kill();
            let _ = child.wait();
            self.tell_guard(0);
            // An orphan that dies leaves its own children to us.
            let kill = |&orphan: &Pid| {
                process::kill_process(orphan, Signal::KILL).is_ok()
                    && process::waitpid(Some(orphan), WaitOptions::empty()).is_ok()
            };
            while children()
                .into_iter()
                .filter(|pid| !self.spared.contains(pid))
                .filter(kill)
                .count()
                > 0
            {}
        }

        fn tell_guard(&mut self, group: u32) {
            if let Some(pipe) = &mut self.guard.stdin {
                let _ = pipe.write_all(format!("{group}\n").as_bytes());
            }
        }
    }

    impl Drop for Sweeper {
        fn drop(&mut self) {
            // Waiting closes its input first.
            let _ = self.guard.wait();
        }
    }

    /// Our children, on Linux. Orphans go to the main thread, whose id is the process's.
    fn children() -> Vec<Pid> {
        let list = fs::read_to_string(format!("/proc/self/task/{}/children", std::process::id()));
        let list = list.unwrap_or_default();
        list.split_whitespace().filter_map(|pid| Pid::from_raw(pid.parse().ok()?)).collect()
    }
}

#[cfg(not(unix))]
mod other {
    use std::io;
    use std::process::{Child, Command, Stdio};

    pub fn guard() {}

    pub struct Sweeper;

    impl Sweeper {
        pub fn new() -> io::Result<Self> {
            Ok(Self)
        }

        pub fn spawn(&mut self, command: &mut Command) -> io::Result<Child> {
            command.spawn()
        }

        pub fn sweep(&mut self, child: &mut Child) {
            // Windows can find a process's children only while it runs.
            if let Ok(None) = child.try_wait() {
                let _ = Command::new("taskkill")
                    .args(["/F", "/T", "/PID", &child.id().to_string()])
                    .stdout(Stdio::null())
                    .stderr(Stdio::null())
                    .status();
            }
            let _ = child.kill();
            let _ = child.wait();
        }
    }
}
