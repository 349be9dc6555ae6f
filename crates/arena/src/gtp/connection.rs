//! Commands and responses in version 2 of the Go Text Protocol.

use anygo_rules::excerpt;

use crate::Fault;
use crate::program::Program;

pub struct Connection {
    program: Program,
    commands: Vec<String>,
}

impl Connection {
    pub fn new(program: Program) -> Result<Self, Fault> {
        let mut connection = Self { program, commands: Vec::new() };
        connection.commands = connection.require("list_commands")?.split_whitespace().map(str::to_owned).collect();
        Ok(connection)
    }

    pub fn knows(&self, command: &str) -> bool {
        self.commands.iter().any(|known| known == command)
    }

    /// The response to a command: its text, or the reason why it failed.
    pub fn ask(&mut self, command: &str) -> Result<Result<String, String>, Fault> {
        self.program.send(command);
        let first = self.program.read_words()?;
        let Some(text) = first.strip_prefix(['=', '?']) else {
            let (command, first) = (excerpt(command), excerpt(&first));
            return Err(Fault::Broken(format!("answered {command:?} with {first:?}, which is not GTP")));
        };
        let mut text = text.to_owned();
        loop {
            match self.program.read()? {
                line if line.is_empty() => break,
                line => text.extend(["\n", &line]),
            }
        }
        Ok(if first.starts_with('=') { Ok(text.trim().to_owned()) } else { Err(excerpt(text.trim())) })
    }

    /// The response to a command that must not fail.
    pub fn require(&mut self, command: &str) -> Result<String, Fault> {
        self.ask(command)?.map_err(|reason| Fault::Broken(format!("refused {:?}: {reason}", excerpt(command))))
    }

    /// The response to a command, if the program knows it and it succeeds.
    pub fn offer(&mut self, command: &str) -> Result<Option<String>, Fault> {
        let is_known = self.knows(command.split(' ').next().unwrap_or_default());
        Ok(if is_known { self.ask(command)?.ok() } else { None })
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.program.send("quit");
    }
}
