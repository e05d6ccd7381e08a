//! Recovers the path of the pen from an MNIST digit, so that it can be drawn again with any pen.

use glam::Vec2;

use crate::simulate::handwriting::Strokes;

const MNIST_SIDE: usize = 28;
/// Thinning is done at twice MNIST's scale, inside an empty border.
const SIDE: usize = 2 * MNIST_SIDE + 2;
/// Offsets of a pixel's neighbours, clockwise from above.
const AROUND: [isize; 8] = {
    let row = SIDE as isize;
    [-row, -row + 1, 1, row + 1, row, row - 1, -1, -row - 1]
};

/// Indices into [`AROUND`].
const UP: usize = 0;
const RIGHT: usize = 2;
const DOWN: usize = 4;
const LEFT: usize = 6;
const DIAGONALS: [usize; 4] = [1, 3, 5, 7];

pub fn strokes(pixels: &[u8]) -> Strokes {
    let mut inked = vec![false; SIDE * SIDE];
    for y in 1..SIDE - 3 {
        for x in 1..SIDE - 3 {
            let near = |dx: usize, dy: usize| u32::from(pixels[(y + dy) / 2 * MNIST_SIDE + (x + dx) / 2]);
            inked[y * SIDE + x] = near(0, 0) + near(0, 1) + near(1, 0) + near(1, 1) > 440;
        }
    }
    while thin(&mut inked, [UP, RIGHT, DOWN], [RIGHT, DOWN, LEFT])
        | thin(&mut inked, [UP, RIGHT, LEFT], [UP, DOWN, LEFT])
    {}
    Strokes::fitted(trace(&inked))
}

fn neighbours(pixel: usize) -> [usize; 8] {
    AROUND.map(|offset| pixel.wrapping_add_signed(offset))
}

/// One of the two passes in a round of Zhang and Suen's thinning. A pixel is removed only if it has an empty neighbour
/// among `first`, and one among `second`. It says whether any was removed.
fn thin(inked: &mut [bool], first: [usize; 3], second: [usize; 3]) -> bool {
    let is_spare = |&pixel: &usize| {
        let ring = neighbours(pixel).map(|neighbour| inked[neighbour]);
        let starts = (0..8).filter(|&i| !ring[i] && ring[(i + 1) % 8]).count();
        let is_open = |sides: [usize; 3]| sides.iter().any(|&side| !ring[side]);
        (3..=6).contains(&ring.iter().filter(|&&ink| ink).count()) && starts == 1 && is_open(first) && is_open(second)
    };
    let spare: Vec<usize> = (0..inked.len()).filter(|&pixel| inked[pixel]).filter(is_spare).collect();
    for &pixel in &spare {
        inked[pixel] = false;
    }
    !spare.is_empty()
}

/// Turns a skeleton into lines, starting from its loose ends. Each line is joined to any other that it starts or stops
/// beside.
fn trace(inked: &[bool]) -> Vec<Vec<Vec2>> {
    let mut unvisited = inked.to_vec();
    let mut lines = Vec::new();
    let unvisited_neighbours =
        |unvisited: &[bool], pixel| neighbours(pixel).iter().filter(|&&next| unvisited[next]).count();
    while let Some(start) = (0..unvisited.len())
        .filter(|&pixel| unvisited[pixel])
        .min_by_key(|&pixel| unvisited_neighbours(&unvisited, pixel))
    {
        let mut line: Vec<usize> =
            neighbours(start).into_iter().filter(|&n| inked[n] && !unvisited[n]).take(1).collect();
        let mut next = Some(start);
        while let Some(pixel) = next {
            unvisited[pixel] = false;
            line.push(pixel);
            let sides = [UP, RIGHT, DOWN, LEFT].into_iter().chain(DIAGONALS);
            next = sides.map(|side| neighbours(pixel)[side]).find(|&n| unvisited[n]);
        }
        let recent = &line[line.len().saturating_sub(4)..];
        let joint = neighbours(line[line.len() - 1]).into_iter().find(|n| inked[*n] && !recent.contains(n));
        line.extend(joint);
        if line.len() > 3 {
            let corners = line.iter().step_by(4).chain(line.last());
            lines.push(corners.map(|pixel| Vec2::new((pixel % SIDE) as f32, (pixel / SIDE) as f32)).collect());
        }
    }
    lines
}
