//! Typing into a program, each answer when it waits for one.
//!
//! An answer is put in the pipe without its line end. When the pipe is empty again the program has begun to read, so
//! its prompt is all out; and it cannot go on until the line ends. That holds in any language, and needs no guess.

use std::io::{self, PipeReader, Read, Write};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::ioctl_fionread;
use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, kill_process_group, waitid};

use super::RunError;
use crate::core::check::grade::{Dialogue, Stop};

/// Bytes, of output and errors together. The largest right square takes about 100 KB.
const MOST_OUTPUT: usize = 2 << 20;
/// How long a program that asks for more has to end, once it has been told no.
const FAREWELL: Duration = Duration::from_secs(1);
const TICK: Timespec = Timespec { tv_sec: 0, tv_nsec: 2_000_000 };
/// What comes between a program's output and the file that it wrote.
pub const FILE_MARK: &str = "\x1cQuadrille file\x1c";

/// A process, and all that it has started. None of them outlives this.
struct Running<'a> {
    child: Child,
    /// Its output and its errors, and what has come from each.
    pipes: [(PipeReader, Vec<u8>); 2],
    /// Our own copy of its input, which says how much it has yet to read.
    unread: PipeReader,
    deadline: Instant,
    is_interrupted: &'a AtomicBool,
}

/// Runs the command to its end, or to a limit.
pub fn converse(
    mut command: Command,
    answers: &[i64],
    patience: Duration,
    is_interrupted: &AtomicBool,
) -> Result<Dialogue, RunError> {
    let ((unread, mut input), (output, to_output), (errors, to_errors)) =
        (io::pipe()?, io::pipe()?, io::pipe()?);
    let child =
        command.stdin(unread.try_clone()?).stdout(to_output).stderr(to_errors).process_group(0).spawn()?;
    let pipes = [(output, Vec::new()), (errors, Vec::new())];
    let mut running = Running { child, pipes, unread, deadline: Instant::now() + patience, is_interrupted };

    let (mut taken, mut start, mut stop) = (0, 0, None);
    let mut offer = |running: &mut Running, text: &str| {
        input.write_all(text.as_bytes())?;
        running.wait(true)
    };
    while stop.is_none() && taken < answers.len() {
        stop = offer(&mut running, &answers[taken].to_string())?;
        if stop.is_none() {
            (taken, start) = (taken + 1, running.printed());
            stop = offer(&mut running, "\n")?;
        }
    }
    // A space shows whether it wants more. One that has printed nothing yet only reads its input to the end.
    if stop.is_none() {
        stop = offer(&mut running, " ")?;
    }
    let asked_at = Some(running.printed()).filter(|&end| stop.is_none() && end > start);
    if asked_at.is_some() {
        running.deadline = Instant::now() + FAREWELL;
        input.write_all(b"n\n")?;
    }
    drop(input);
    let stop = match stop {
        Some(stop) => stop,
        None => running.wait(false)?.unwrap_or_default(),
    };

    let [output, errors] = running.pipes.each_ref().map(|(_, bytes)| bytes);
    let end =
        memchr::memmem::rfind(output, FILE_MARK.as_bytes()).filter(|&end| end >= asked_at.unwrap_or(start));
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    let (last, file) = (end.unwrap_or(output.len()), end.map(|end| text(&output[end + FILE_MARK.len()..])));
    Ok(Dialogue {
        taken,
        output: text(&output[start..asked_at.unwrap_or(last)]),
        afterwards: text(&output[asked_at.unwrap_or(last)..last]),
        errors: text(errors),
        file,
        stop: if asked_at.is_some() { Stop::Asking } else { stop },
    })
}

impl Running<'_> {
    fn printed(&self) -> usize {
        self.pipes[0].1.len()
    }

    /// Gathers output until the program stops or, with `None`, has read all that it was given.
    fn wait(&mut self, until_read: bool) -> Result<Option<Stop>, RunError> {
        loop {
            // These are asked first, so that everything printed before them is gathered.
            let (is_read, ended) =
                (ioctl_fionread(&self.unread).map_err(io::Error::from)? == 0, self.ended()?);
            for (pipe, bytes) in &mut self.pipes {
                let waiting = ioctl_fionread(&*pipe).map_err(io::Error::from)?;
                pipe.take(waiting).read_to_end(bytes)?;
            }
            if self.is_interrupted.load(Ordering::Relaxed) {
                return Err(RunError::Interrupted);
            } else if self.pipes.iter().map(|(_, bytes)| bytes.len()).sum::<usize>() > MOST_OUTPUT {
                return Ok(Some(Stop::Flood));
            } else if ended.is_some() || until_read && is_read {
                return Ok(ended);
            } else if Instant::now() > self.deadline {
                return Ok(Some(if self.printed() > MOST_OUTPUT / 20 { Stop::Flood } else { Stop::Timeout }));
            }
            // A signal cuts this short, and is seen on the next round.
            poll(&mut self.pipes.each_ref().map(|(pipe, _)| PollFd::new(pipe, PollFlags::IN)), Some(&TICK))
                .ok();
        }
    }

    /// It is not reaped yet, so that its number still names its group.
    fn ended(&self) -> io::Result<Option<Stop>> {
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        let status = waitid(WaitId::Pid(Pid::from_child(&self.child)), options)?;
        Ok(status.map(|status| if status.exit_status() == Some(0) { Stop::Finished } else { Stop::Failed }))
    }
}

impl Drop for Running<'_> {
    fn drop(&mut self) {
        kill_process_group(Pid::from_child(&self.child), Signal::KILL).ok();
        self.child.wait().ok();
    }
}
