//! Splits a plane into ink and paper, and those into connected regions.

use glam::Vec2;

use crate::picture::Plane;

/// A pixel is compared with those up to this far from it.
const REACH: usize = 7;

/// How much darker each pixel is than its surroundings. Light and shadow cancel out, and a filled box gets an outline.
pub fn relief(plane: &Plane) -> Vec<i8> {
    const WINDOW: usize = 2 * REACH + 1;
    let row = |y: usize| plane.row(y.saturating_sub(REACH).min(plane.height - 1));
    let mut columns = vec![0; plane.width];
    for y in 0..WINDOW {
        for (sum, &grey) in columns.iter_mut().zip(row(y)) {
            *sum += i32::from(grey);
        }
    }
    let mut relief = Vec::with_capacity(plane.greys.len());
    for y in 0..plane.height {
        let column = |x: usize| columns[x.saturating_sub(REACH).min(plane.width - 1)];
        let mut sum: i32 = (0..WINDOW).map(column).sum();
        relief.extend(plane.row(y).iter().enumerate().map(|(x, &grey)| {
            let mean = (sum as u32 / (WINDOW * WINDOW) as u32) as i32;
            sum += column(x + WINDOW) - column(x);
            (mean - i32::from(grey)).clamp(-127, 127) as i8
        }));
        for ((sum, &leaving), &joining) in columns.iter_mut().zip(row(y)).zip(row(y + WINDOW)) {
            *sum += i32::from(joining) - i32::from(leaving);
        }
    }
    relief
}

/// A stretch of one row that is all ink or all paper.
#[derive(Clone, Copy)]
struct Run {
    y: u16,
    start: u16,
    end: u16,
    is_ink: bool,
    /// An earlier run of the same region, or this one if it is the first.
    parent: u32,
}

/// A region with its holes and side notches filled in: where each of its rows starts and ends.
pub struct Silhouette {
    top: u16,
    rows: Vec<[u16; 2]>,
}

impl Silhouette {
    pub fn area(&self) -> f32 {
        self.rows.iter().map(|[start, end]| f32::from(end - start)).sum()
    }

    /// The corners of its convex hull, in order.
    pub fn hull(&self) -> Vec<Vec2> {
        let corner = |side: usize| {
            move |(i, row): (usize, &[u16; 2])| Vec2::new(row[side].into(), f32::from(self.top) + i as f32 + 0.5)
        };
        let mut hull = convex(self.rows.iter().enumerate().map(corner(1)));
        hull.extend(convex(self.rows.iter().enumerate().rev().map(corner(0))));
        // A row's ends were taken half way down it, which left out half of the first row and of the last.
        let bottom = f32::from(self.top) + self.rows.len() as f32;
        for point in &mut hull {
            point.y += if point.y < f32::from(self.top) + 1.0 { -0.5 } else { 0.0 };
            point.y += if point.y > bottom - 1.0 { 0.5 } else { 0.0 };
        }
        hull
    }
}

/// One side of a hull: the points at which the way turns clockwise.
fn convex(points: impl Iterator<Item = Vec2>) -> Vec<Vec2> {
    let mut chain: Vec<Vec2> = Vec::new();
    for point in points {
        while matches!(chain[..], [.., a, b] if (b - a).perp_dot(point - b) <= 0.0) {
            chain.pop();
        }
        chain.push(point);
    }
    chain
}

/// The regions, of ink and of paper, that are roughly as wide as tall and whose sides are in this range.
pub fn silhouettes(relief: &[i8], width: usize, is_ink: impl Fn(i8) -> bool, sides: [u16; 2]) -> Vec<Silhouette> {
    let mut runs = connected_runs(relief, width, is_ink);
    // Each region's left, right and bottom, kept at its first run.
    let mut bounds: Vec<[u16; 3]> = runs.iter().map(|run| [run.start, run.end, run.y]).collect();
    for i in 0..runs.len() {
        runs[i].parent = runs[runs[i].parent as usize].parent;
        let (run, [left, right, _]) = (runs[i], bounds[runs[i].parent as usize]);
        bounds[run.parent as usize] = [left.min(run.start), right.max(run.end), run.y];
    }

    let mut silhouettes: Vec<Silhouette> = Vec::new();
    let mut kept: Vec<Option<u32>> = vec![None; runs.len()];
    for (i, run) in runs.iter().enumerate() {
        if run.parent as usize == i {
            let [left, right, bottom] = bounds[i];
            let (width, height) = (right - left, bottom - run.y + 1);
            let (shorter, longer) = (width.min(height), width.max(height));
            if shorter >= sides[0] && longer <= sides[1] && longer <= 3 * shorter {
                kept[i] = Some(silhouettes.len() as u32);
                silhouettes.push(Silhouette { top: run.y, rows: vec![[u16::MAX, 0]; height.into()] });
            }
        }
        if let Some(index) = kept[run.parent as usize] {
            let Silhouette { top, rows } = &mut silhouettes[index as usize];
            let row = &mut rows[usize::from(run.y - *top)];
            *row = [row[0].min(run.start), run.end];
        }
    }
    silhouettes
}

/// Ink joins at its corners too, so that a thin slanting line holds the paper in.
fn connected_runs(relief: &[i8], width: usize, is_ink: impl Fn(i8) -> bool) -> Vec<Run> {
    let mut runs: Vec<Run> = Vec::new();
    let mut above = 0..0;
    for (y, row) in relief.chunks_exact(width).enumerate() {
        let (first, mut start) = (runs.len(), 0);
        while start < width {
            let inked = is_ink(row[start]);
            let end =
                row[start..].iter().position(|&depth| is_ink(depth) != inked).map_or(width, |length| start + length);
            let run =
                Run { y: y as u16, start: start as u16, end: end as u16, is_ink: inked, parent: runs.len() as u32 };
            runs.push(run);
            while above.start < above.end && runs[above.start].end < run.start {
                above.start += 1;
            }
            for i in above.clone() {
                let (other, slack) = (runs[i], u16::from(inked));
                if other.start >= run.end + slack {
                    break;
                }
                if other.is_ink == inked && other.end + slack > run.start {
                    let (a, b) = (root(&mut runs, i), root(&mut runs, run.parent as usize));
                    runs[a.max(b)].parent = a.min(b) as u32;
                }
            }
            start = end;
        }
        above = first..runs.len();
    }
    runs
}

fn root(runs: &mut [Run], mut i: usize) -> usize {
    while runs[i].parent as usize != i {
        runs[i].parent = runs[runs[i].parent as usize].parent;
        i = runs[i].parent as usize;
    }
    i
}
