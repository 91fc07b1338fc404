//! Fifteen in play: clicks, hovering and arrows become slides.

use std::time::{Duration, Instant};

use super::fifteen_aid::FifteenAid;
use super::scene::{Band, Banner, Motion, TileFace, TileLook, Tone};
use super::table::{History, Table};
use super::{Command, Context, FRAME, Point, words};
use crate::fifteen::{Board, GAP, Slide};
use crate::grid::{Area, Cell};
use crate::mines::gesture::{Action, Button};
use crate::phrase;
use crate::session::Assistance;
use crate::settings::Colours;

const SLIDE_TIME: Duration = Duration::from_millis(80);

pub struct FifteenTable {
    pub table: Table,
    pub aid: FifteenAid,
    pointer: Option<Point>,
    /// Hovering slides nothing until the pointer has been on the gap, so that the way there is free.
    has_reached_gap: bool,
    /// Only the picture lags: the board has moved already, so no input ever waits.
    sliding: Option<Sliding>,
}

struct Sliding {
    slide: Slide,
    began: Instant,
}

/// A tile at rest, with nothing pointing at it.
pub fn look(board: &Board, cell: Cell, colours: Colours) -> Option<TileLook> {
    let number = Some(board.tile(cell)).filter(|&tile| tile != GAP)?;
    let (home, size) = (board.home(number), board.size());
    let band = match colours {
        Colours::Plain => None,
        Colours::Rows => Some(Band { index: home.y, of: size.height }),
        Colours::Fringe => Some(Band { index: home.x.min(home.y), of: size.width.min(size.height) }),
    };
    Some(TileLook { number, at_home: home == cell, hovered: false, hint: None, band })
}

impl FifteenTable {
    pub fn new(table: Table, context: &Context) -> FifteenTable {
        let mut aid = FifteenAid::default();
        if table.is_over() {
            aid.ask_shortest(table.fifteen(), context);
        }
        FifteenTable { table, aid, pointer: None, has_reached_gap: false, sliding: None }
    }

    pub fn board(&self) -> &Board {
        self.table.fifteen().board()
    }

    pub fn pointer(&mut self, action: Action, point: Option<Point>, context: &mut Context) {
        let from = std::mem::replace(&mut self.pointer, point);
        let Some(to) = point else { return };
        let touched = match action {
            Action::Press(Button::Left) | Action::ShiftPress => vec![to],
            // The solver is not interrupted by a pointer on its way to the Stop button.
            Action::Move if context.settings.fifteen.hover && !self.aid.is_solving() => match from {
                Some(from) => cells_entered(from, to),
                None => vec![to],
            },
            _ => Vec::new(),
        };
        let area = self.table.camera.area();
        for cell in touched.into_iter().filter_map(|point| point.cell_in(area)) {
            self.has_reached_gap |= action != Action::Move || cell == self.board().gap();
            if let Some(slide) = self.board().slide_from(cell).filter(|_| self.has_reached_gap) {
                self.aid.stop_solving();
                self.slide(slide, context);
            }
        }
    }

    pub fn command(&mut self, command: Command, context: &mut Context) {
        match command {
            Command::Arrow(way) => {
                let way = if context.settings.fifteen.reverse_arrows { way.opposite() } else { way };
                self.aid.stop_solving();
                self.slide(Slide::one(way), context);
                self.table.camera.follow(self.board().gap());
            }
            Command::Autoplay if self.aid.is_running() => self.aid.stop_solving(),
            Command::Hint | Command::Autoplay | Command::Step => {
                self.table.assist(if command == Command::Hint {
                    Assistance::Hint
                } else {
                    Assistance::Solver
                });
                self.aid.ask(command, self.table.fifteen().board(), context);
            }
            Command::Escape => self.interrupt(),
            _ => {}
        }
    }

    /// Stops all that would move on its own.
    pub fn interrupt(&mut self) {
        self.aid.put_away();
        (self.sliding, self.pointer, self.has_reached_gap) = (None, None, false);
    }

    pub fn wind(&mut self, way: History, context: &mut Context) {
        let undone = self.table.fifteen().moves().last().map(|slide| slide.reversed());
        self.aid.stop_solving();
        self.table.wind(way);
        let redone = self.table.fifteen().moves().last().copied();
        if let Some(slide) = if way == History::Undo { undone } else { redone } {
            self.moved(slide, context);
        }
    }

    pub fn poll(&mut self, context: &mut Context) {
        self.sliding.take_if(|sliding| context.now >= sliding.began + SLIDE_TIME);
        self.aid.poll();
        while let Some(direction) = self.aid.move_due(context.now) {
            self.slide(Slide::one(direction), context);
            self.table.camera.reveal(self.board().gap());
        }
    }

    pub fn next_wake(&self, now: Instant) -> Option<Instant> {
        self.sliding.as_ref().map(|_| now + FRAME).into_iter().chain(self.aid.next_wake()).min()
    }

    pub fn face(&self, cell: Cell, colours: Colours, now: Instant) -> TileFace {
        let board = self.board();
        let hint = self.aid.hint().filter(|&way| board.origin(Slide::one(way)) == Some(cell));
        let pointed = self.pointer.and_then(|point| point.cell_in(self.table.camera.area()));
        let hovered = pointed == Some(cell) && !self.table.is_over();
        let tile = look(board, cell, colours).map(|look| TileLook { hovered, hint, ..look });
        let motion = self.sliding.as_ref().and_then(|&Sliding { slide, began }| {
            let old_gap = board.origin(slide.reversed())?;
            Area::of(old_gap).union(Area::of(board.gap())).contains(cell).then(|| {
                let ahead = slide.direction.walk(board.size(), cell, 1).filter(|_| cell != old_gap);
                // The first frame is already on its way, and the slide slows towards its end.
                let left = 1.0 - (now - began + FRAME).div_duration_f32(SLIDE_TIME + FRAME).min(1.0);
                let leaving = ahead.and_then(|ahead| look(board, ahead, colours));
                Motion { direction: slide.direction, left: (left * left * 255.0) as u8, leaving }
            })
        });
        TileFace { tile, motion }
    }

    pub fn banner(&self) -> Banner {
        if !self.table.is_over() {
            return self.aid.banner();
        }
        let (time, moves) = (self.table.elapsed(), self.board().moves());
        let rate = words::rate(moves, time);
        let by_solver = self.table.session().notes.assistance == Some(Assistance::Solver);
        let title = if by_solver { phrase!("banner.solver-goal") } else { phrase!("banner.goal") };
        let mut banner = Banner::titled(Tone::Good, title);
        banner.lines.push(phrase!(
            "banner.score",
            time = words::time(time),
            moves = words::moves(moves),
            rate = rate
        ));
        banner.lines.extend(self.aid.shortest());
        banner.button(phrase!("button.again"), Command::New)
    }

    fn slide(&mut self, slide: Slide, context: &mut Context) {
        if self.table.slide(slide) {
            self.moved(slide, context);
        }
    }

    fn moved(&mut self, slide: Slide, context: &mut Context) {
        self.sliding = context.settings.fifteen.animation.then_some(Sliding { slide, began: context.now });
        self.aid.follow(slide);
        if self.table.is_over() {
            self.aid.ask_shortest(self.table.fifteen(), context);
        }
    }
}

/// The centre of each cell that a straight line enters, one side at a time, so that a fast pointer skips none.
fn cells_entered(from: Point, to: Point) -> Vec<Point> {
    let (mut x, mut y) = (from.x.floor(), from.y.floor());
    let (dx, dy) = (to.x - from.x, to.y - from.y);
    // How far along the line the next border on one axis is.
    let border = |at: f32, start: f32, end: f32| match at == end.floor() {
        true => f32::INFINITY,
        false => (at + f32::from(end > start) - start) / (end - start),
    };
    let steps = (to.x.floor() - x).abs() + (to.y.floor() - y).abs();
    Vec::from_iter((0..steps as u32).map(|_| {
        if border(x, from.x, to.x) <= border(y, from.y, to.y) {
            x += dx.signum();
        } else {
            y += dy.signum();
        }
        Point { x: x + 0.5, y: y + 0.5 }
    }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_jump_of_the_pointer_enters_every_cell_on_its_way() {
        let entered = |from: [f32; 2], to: [f32; 2]| {
            let points = cells_entered(Point { x: from[0], y: from[1] }, Point { x: to[0], y: to[1] });
            Vec::from_iter(points.iter().map(|point| [point.x.floor() as i32, point.y.floor() as i32]))
        };
        assert_eq!(entered([0.5, 0.2], [2.5, 1.2]), [[1, 0], [2, 0], [2, 1]]);
        assert_eq!(entered([1.9, 1.1], [0.9, -0.5]), [[1, 0], [1, -1], [0, -1]]);
        assert!(entered([1.1, 1.1], [1.9, 1.9]).is_empty());
    }
}
