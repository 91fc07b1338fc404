//! Follows the pointer across the board.

use crate::grid::Point;

/// The centre of each cell that a straight line enters, one side at a time, so that a fast pointer skips none.
pub fn cells_entered(from: Point, to: Point) -> Vec<Point> {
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
