use std::io::{ErrorKind, Write};
use std::path::PathBuf;

use clap::{Args, ValueHint};
use gridbreach_maps::Picture;
use serde::Serialize;

use super::values;
use crate::Exit;
use crate::failure::Result;
use crate::output::{print, print_picture, write_json};
use crate::refusal::Refusal;

const HEADING: &str = "Output";

#[derive(Args)]
pub struct Show {
    /// Prints JSON and nothing else
    #[arg(long, help_heading = HEADING)]
    pub json: bool,
    /// Also draws the answer to an .svg or .png file
    #[arg(long, help_heading = HEADING, value_name = "FILE", value_parser = values::picture_file, value_hint = ValueHint::FilePath)]
    picture: Option<PathBuf>,
}

impl Show {
    /// Prints the JSON, or else the picture and the summary, whose first line titles a saved picture.
    pub fn answer<'a>(
        &self,
        json: &impl Serialize,
        summary: &str,
        draw: impl Fn() -> Picture<'a>,
    ) -> Result<()> {
        let printed = if self.json {
            print(|out| write_json(out, json))
        } else {
            print_picture(&draw(), summary.lines().count()).and_then(|is_drawn| {
                let hint = "The map is too large to draw here; --picture FILE.svg draws it.\n";
                let hint = if is_drawn || self.picture.is_some() { "" } else { hint };
                print(|out| write!(out, "{summary}{hint}"))
            })
        };
        // A closed pipe must not cost the user the file, nor a full disk the answer.
        self.save(summary.lines().next().unwrap_or_default(), draw)?;
        match printed {
            // The exit status should still say whether there was an answer.
            Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
            other => Ok(other?),
        }
    }

    pub fn refusal<'a>(&self, refusal: Refusal, draw: impl Fn() -> Picture<'a>) -> Result<Exit> {
        self.answer(&refusal, &format!("{refusal}\n"), draw)?;
        Ok(Exit::NoAnswer)
    }

    pub fn save<'a>(&self, title: &str, draw: impl FnOnce() -> Picture<'a>) -> Result<()> {
        match &self.picture {
            Some(path) => Ok(draw().title(title).save(path)?),
            None => Ok(()),
        }
    }
}
