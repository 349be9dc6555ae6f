//! What a table asks of the computer. A job is plain data: it is done elsewhere, while the table goes on.

mod exchange;
mod job;

pub(crate) use exchange::{apply_result, next_job};
pub use job::{ComputerTurn, Finding, Job, JobResult, JobTicket, RefusedResult, Task};
