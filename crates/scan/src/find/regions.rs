//! Splits a grey image into ink and paper by an adaptive threshold, and finds the connected regions of each.

use std::ops::RangeInclusive;

use glam::Vec2;

use crate::picture::GreyImage;

/// A pixel is compared with the mean of those up to this far from it.
const RADIUS: usize = 7;

/// How much darker each pixel is than its surroundings. Uneven light cancels out, and a filled box gets an outline.
pub fn local_contrast(image: &GreyImage) -> Vec<i8> {
    const WINDOW: usize = 2 * RADIUS + 1;
    let row = |y: usize| image.row(y.saturating_sub(RADIUS).min(image.height - 1));
    let mut columns = vec![0; image.width];
    for y in 0..WINDOW {
        for (sum, &grey) in columns.iter_mut().zip(row(y)) {
            *sum += i32::from(grey);
        }
    }
    let mut contrast = Vec::with_capacity(image.greys.len());
    for y in 0..image.height {
        let column = |x: usize| columns[x.saturating_sub(RADIUS).min(image.width - 1)];
        let mut sum: i32 = (0..WINDOW).map(column).sum();
        contrast.extend(image.row(y).iter().enumerate().map(|(x, &grey)| {
            let mean = (sum as u32 / (WINDOW * WINDOW) as u32) as i32;
            sum += column(x + WINDOW) - column(x);
            (mean - i32::from(grey)).clamp(-127, 127) as i8
        }));
        for ((sum, &leaving), &joining) in columns.iter_mut().zip(row(y)).zip(row(y + WINDOW)) {
            *sum += i32::from(joining) - i32::from(leaving);
        }
    }
    contrast
}

/// A stretch of one row that is all ink or all paper.
#[derive(Clone, Copy)]
struct PixelRun {
    y: u16,
    start: u16,
    end: u16,
    is_ink: bool,
    /// The index of an earlier run in the same region, or its own if it is the first. This is a union-find forest.
    parent: u32,
}

/// A region, kept only as where each of its rows starts and ends, so that its holes are filled in.
pub struct Silhouette {
    top: u16,
    rows: Vec<RowSpan>,
}

/// The pixels of one row, from `start` up to but not including `end`.
#[derive(Clone, Copy)]
struct RowSpan {
    start: u16,
    end: u16,
}

/// How far a region reaches. Its top is the row of its first run.
#[derive(Clone, Copy)]
struct RegionBounds {
    left: u16,
    right: u16,
    bottom: u16,
}

impl Silhouette {
    pub fn area(&self) -> f32 {
        self.rows.iter().map(|row| f32::from(row.end - row.start)).sum()
    }

    /// The corners of its convex hull, in order.
    pub fn hull(&self) -> Vec<Vec2> {
        let point = |x: u16, row: usize| Vec2::new(x.into(), f32::from(self.top) + row as f32 + 0.5);
        let mut hull = convex(self.rows.iter().enumerate().map(|(row, span)| point(span.end, row)));
        hull.extend(convex(self.rows.iter().enumerate().rev().map(|(row, span)| point(span.start, row))));
        // A row's ends were taken half way down it, which left out half of the first row and of the last.
        let bottom = f32::from(self.top) + self.rows.len() as f32;
        for point in &mut hull {
            point.y += if point.y < f32::from(self.top) + 1.0 { -0.5 } else { 0.0 };
            point.y += if point.y > bottom - 1.0 { 0.5 } else { 0.0 };
        }
        hull
    }
}

/// One side of a convex hull, by the monotone chain method: the points at which the path turns clockwise.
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
pub fn silhouettes(
    contrast: &[i8],
    width: usize,
    is_ink: impl Fn(i8) -> bool,
    sides: RangeInclusive<u16>,
) -> Vec<Silhouette> {
    let mut runs = connected_runs(contrast, width, is_ink);
    // Each region's bounds are gathered at the index of its first run.
    let mut bounds: Vec<RegionBounds> =
        runs.iter().map(|run| RegionBounds { left: run.start, right: run.end, bottom: run.y }).collect();
    for i in 0..runs.len() {
        runs[i].parent = runs[runs[i].parent as usize].parent;
        let (run, RegionBounds { left, right, .. }) = (runs[i], bounds[runs[i].parent as usize]);
        bounds[run.parent as usize] =
            RegionBounds { left: left.min(run.start), right: right.max(run.end), bottom: run.y };
    }

    let mut silhouettes: Vec<Silhouette> = Vec::new();
    let mut kept: Vec<Option<u32>> = vec![None; runs.len()];
    for (i, run) in runs.iter().enumerate() {
        if run.parent as usize == i {
            let RegionBounds { left, right, bottom } = bounds[i];
            let (width, height) = (right - left, bottom - run.y + 1);
            let (shorter, longer) = (width.min(height), width.max(height));
            if sides.contains(&shorter) && sides.contains(&longer) && longer <= 3 * shorter {
                kept[i] = Some(silhouettes.len() as u32);
                silhouettes
                    .push(Silhouette { top: run.y, rows: vec![RowSpan { start: u16::MAX, end: 0 }; height.into()] });
            }
        }
        if let Some(index) = kept[run.parent as usize] {
            let Silhouette { top, rows } = &mut silhouettes[index as usize];
            let row = &mut rows[usize::from(run.y - *top)];
            *row = RowSpan { start: row.start.min(run.start), end: run.end };
        }
    }
    silhouettes
}

/// Splits each row into runs, and joins those that touch into regions. Ink joins diagonally too, so that a thin
/// slanting outline still encloses the paper inside it.
fn connected_runs(contrast: &[i8], width: usize, is_ink: impl Fn(i8) -> bool) -> Vec<PixelRun> {
    let mut runs: Vec<PixelRun> = Vec::new();
    let mut above = 0..0;
    for (y, row) in contrast.chunks_exact(width).enumerate() {
        let (first, mut start) = (runs.len(), 0);
        while start < width {
            let inked = is_ink(row[start]);
            let end =
                row[start..].iter().position(|&value| is_ink(value) != inked).map_or(width, |length| start + length);
            let run = PixelRun {
                y: y as u16,
                start: start as u16,
                end: end as u16,
                is_ink: inked,
                parent: runs.len() as u32,
            };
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

/// The first run of the region that run `i` is in. It shortens the path as it goes.
fn root(runs: &mut [PixelRun], mut i: usize) -> usize {
    while runs[i].parent as usize != i {
        runs[i].parent = runs[runs[i].parent as usize].parent;
        i = runs[i].parent as usize;
    }
    i
}
