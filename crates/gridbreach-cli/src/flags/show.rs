use std::io::ErrorKind;
use std::path::PathBuf;

use clap::{Args, ValueHint};
use gridbreach_frontend::answers::Reply;
use gridbreach_frontend::options::Request;
use gridbreach_frontend::picture::Draw;
use gridbreach_maps::Picture;
use serde::Serialize;

use super::values;
use crate::io::output::{has_room_for, print, print_picture, write_json};
use crate::io::overwrite;
use crate::status::{Exit, Result};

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
    /// Shows the answer to a question about routes, or its refusal.
    pub fn reply(&self, request: Request, reply: &Reply<impl Draw>) -> Result<Exit> {
        match reply {
            Ok(answer) => self.answer(request, answer),
            Err(refusal) => self.answer(request, refusal),
        }
    }

    pub fn answer(&self, request: Request, answer: &impl Draw) -> Result<Exit> {
        // A picture may take a search of its own, which is wasted if there is no room to show it.
        let grid = request.grid;
        let is_seen = self.picture.is_some() || has_room_for(grid.rows(), grid.cols());
        let draw = || Ok(if is_seen { answer.picture(request)? } else { Picture::new(grid) });
        self.parts(answer, &answer.summary(request), draw)?;
        Ok(if answer.is_complete() { Exit::Answer } else { Exit::NoAnswer })
    }

    /// Prints the JSON, or else the picture and the summary; then saves the picture if asked to.
    pub fn parts<'a>(
        &self,
        json: &impl Serialize,
        summary: &str,
        draw: impl Fn() -> Result<Picture<'a>>,
    ) -> Result<()> {
        // Drawing may take a search of its own, so the terminal and the file share one picture.
        let shown = (!self.json).then(&draw).transpose()?.map(|it| it.title(""));
        let printed = match &shown {
            Some(picture) => {
                print_picture(picture, summary, summary.lines().count(), self.picture.is_some())
            }
            None => print(|out| write_json(out, json)),
        };
        // The picture is saved even if printing failed, and the answer is printed even if saving fails.
        self.save(summary, || shown.map_or_else(draw, Ok))?;
        match printed {
            // The exit status should still say whether there was an answer.
            Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
            other => Ok(other?),
        }
    }

    pub fn has_picture(&self) -> bool {
        self.picture.is_some()
    }

    /// Refuses a picture that would overwrite one of the files that are in use so far.
    pub fn check_picture(&self) -> Result<()> {
        self.picture.iter().try_for_each(|path| overwrite::check("--picture", path))
    }

    /// Saves the picture if asked to, with the summary's first line as its title.
    pub fn save<'a>(
        &self,
        summary: &str,
        draw: impl FnOnce() -> Result<Picture<'a>>,
    ) -> Result<()> {
        self.check_picture()?;
        match &self.picture {
            Some(path) => {
                Ok(draw()?.title(summary.lines().next().unwrap_or_default()).save(path)?)
            }
            None => Ok(()),
        }
    }
}
