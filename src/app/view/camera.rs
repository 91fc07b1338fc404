//! The part of the field that is in view.

use crate::app::Command;
use crate::grid::{Area, Cell, Direction, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Camera {
    field: Size,
    view: Size,
    corner: Cell,
    /// The cell last brought into view, which a banner must not push out again.
    subject: Option<Cell>,
    /// The cells that moves have changed since the map was last drawn.
    changed: Option<Area>,
}

impl Camera {
    /// Until the window says how much fits, the view is one cell, so that `corner` is kept.
    pub fn new(field: Size, corner: Cell) -> Camera {
        let mut camera = Camera { field, view: Size::new(1, 1), corner, subject: None, changed: None };
        camera.scroll(0, 0);
        camera
    }

    pub fn field(&self) -> Size {
        self.field
    }

    pub fn view(&self) -> Size {
        self.view
    }

    pub fn area(&self) -> Area {
        let last = Cell::new(self.corner.x + self.view.width - 1, self.corner.y + self.view.height - 1);
        Area { first: self.corner, last }
    }

    pub fn centre(&self) -> Cell {
        Cell::new(self.corner.x + self.view.width / 2, self.corner.y + self.view.height / 2)
    }

    pub fn resize(&mut self, view: Size) {
        let view = Size::new(view.width.clamp(1, self.field.width), view.height.clamp(1, self.field.height));
        if std::mem::replace(&mut self.view, view) != view {
            let subject = self.subject;
            self.scroll(0, 0);
            subject.into_iter().for_each(|cell| self.follow(cell));
        }
    }

    pub fn scroll(&mut self, columns: i32, rows: i32) {
        let corners =
            Size::new(self.field.width - self.view.width + 1, self.field.height - self.view.height + 1);
        self.corner = corners.nearest(self.corner, columns, rows);
        self.subject = None;
    }

    pub fn scroll_to(&mut self, corner: Cell) {
        self.corner = corner;
        self.scroll(0, 0);
    }

    pub fn centre_on(&mut self, cell: Cell) {
        self.corner = cell;
        self.scroll(-i32::from(self.view.width / 2), -i32::from(self.view.height / 2));
    }

    /// Scrolls the least that shows the cell with its neighbours.
    pub fn follow(&mut self, cell: Cell) {
        let block = self.field.block(cell);
        for cell in [block.first, block.last, cell] {
            let nearest = self.nearest(cell);
            self.scroll(i32::from(cell.x) - i32::from(nearest.x), i32::from(cell.y) - i32::from(nearest.y));
        }
        self.subject = Some(cell);
    }

    /// Jumps to the cell only if it is out of view.
    pub fn reveal(&mut self, cell: Cell) {
        if !self.area().contains(cell) {
            self.centre_on(cell);
        }
        self.subject = Some(cell);
    }

    /// Runs the commands that scroll, and ignores the others.
    pub fn run(&mut self, command: Command) {
        match command {
            Command::ScrollPage(direction) => self.scroll_to(self.a_page_from(self.corner, direction)),
            Command::FirstCell => self.follow(Cell::default()),
            Command::LastCell => self.follow(self.field.area().last),
            _ => {}
        }
    }

    /// A page is one line less than the view, so that something on screen stays on screen.
    pub fn a_page_from(&self, cell: Cell, direction: Direction) -> Cell {
        let [across, down] = [self.view.width, self.view.height].map(|side| (i32::from(side) - 1).max(1));
        match direction {
            Direction::Up => self.field.nearest(cell, 0, -down),
            Direction::Down => self.field.nearest(cell, 0, down),
            Direction::Left => self.field.nearest(cell, -across, 0),
            Direction::Right => self.field.nearest(cell, across, 0),
        }
    }

    pub fn mark_changed(&mut self, cells: Area) {
        self.changed = Some(cells.including(self.changed));
    }

    pub fn take_changed(&mut self) -> Option<Area> {
        self.changed.take()
    }

    /// The cell in view that is closest to this one.
    pub fn nearest(&self, cell: Cell) -> Cell {
        let Area { first, last } = self.area();
        Cell::new(cell.x.clamp(first.x, last.x), cell.y.clamp(first.y, last.y))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_view_stays_on_the_field_and_follows_the_cursor() {
        let mut camera = Camera::new(Size::new(100, 50), Cell::new(900, 45));
        camera.resize(Size::new(20, 10));
        assert_eq!(camera.area().first, Cell::new(80, 40));
        camera.follow(Cell::new(80, 45));
        assert_eq!(camera.area().first, Cell::new(79, 40));
        camera.reveal(Cell::new(3, 20));
        assert_eq!(camera.area().first, Cell::new(0, 15));
    }
}
