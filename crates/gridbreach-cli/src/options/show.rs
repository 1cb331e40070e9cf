use std::io::ErrorKind;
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
        // Drawing may take a search of its own, so the terminal and the file share one picture.
        let shown = (!self.json).then(&draw);
        let printed = match &shown {
            Some(picture) => {
                print_picture(picture, summary, summary.lines().count(), self.picture.is_some())
            }
            None => print(|out| write_json(out, json)),
        };
        // A closed pipe must not cost the user the file, nor a full disk the answer.
        self.save(summary.lines().next().unwrap_or_default(), || shown.unwrap_or_else(draw))?;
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
