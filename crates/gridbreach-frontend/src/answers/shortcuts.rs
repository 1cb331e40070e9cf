use gridbreach::{Length, Shortcut, Shortcuts};
use serde::{Serialize, Serializer};

use super::answer::Answer;
use super::json::{Array, Number, pair};
use crate::options::Request;
use crate::words::{MOST_LISTED, counted};

/// The single walls that are worth removing.
#[derive(Clone, Debug)]
pub struct ShortcutsAnswer {
    pub(crate) all: Shortcuts,
    pub(crate) top: Option<usize>,
}

impl ShortcutsAnswer {
    /// The length of the route without a break, if there is one.
    pub fn length(&self) -> Option<Length> {
        self.all.length()
    }

    /// As many of the best walls as were asked for.
    pub fn walls(&self) -> &[Shortcut] {
        let all = self.all.walls();
        self.top.and_then(|top| all.get(..top)).unwrap_or(all)
    }
}

impl Serialize for ShortcutsAnswer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Json<Walls> {
            status: &'static str,
            length: Option<Number>,
            walls: Walls,
        }
        #[derive(Serialize)]
        struct Wall {
            at: [usize; 2],
            length: Number,
            saves: Option<Number>,
        }
        let wall = |wall: &Shortcut| Wall {
            at: pair(wall.at()),
            length: Number(wall.length()),
            saves: wall.saves().map(Number),
        };
        let walls = Array(|| self.walls().iter().map(wall));
        Json { status: "found", length: self.length().map(Number), walls }.serialize(serializer)
    }
}

impl Answer for ShortcutsAnswer {
    fn summary(&self, _: Request) -> String {
        let helpful = match self.all.walls().len() {
            0 => "no single wall".into(),
            count => counted(count as u64, "wall"),
        };
        let mut summary = match self.length() {
            Some(length) => {
                format!("Length {length} without a break; {helpful} would shorten it\n")
            }
            None => format!("No route without a break; {helpful} would open one\n"),
        };
        for wall in self.walls().iter().take(self.top.unwrap_or(MOST_LISTED)) {
            let saves = wall.saves().map_or(String::new(), |saves| format!(", saves {saves}"));
            summary += &format!("Remove {}: length {}{saves}\n", wall.at(), wall.length());
        }
        summary
    }
}
