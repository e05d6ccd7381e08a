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

pub fn strokes(pixels: &[u8]) -> Strokes {
    let mut inked = vec![false; SIDE * SIDE];
    for y in 1..SIDE - 3 {
        for x in 1..SIDE - 3 {
            let near = |dx: usize, dy: usize| u32::from(pixels[(y + dy) / 2 * MNIST_SIDE + (x + dx) / 2]);
            inked[y * SIDE + x] = near(0, 0) + near(0, 1) + near(1, 0) + near(1, 1) > 440;
        }
    }
    while peel(&mut inked, [0, 2, 4], [2, 4, 6]) | peel(&mut inked, [0, 2, 6], [0, 4, 6]) {}
    Strokes::fitted(trace(&inked))
}

fn neighbours(pixel: usize) -> [usize; 8] {
    AROUND.map(|offset| pixel.wrapping_add_signed(offset))
}

/// Half a round of Zhang and Suen's thinning. False if nothing came off.
fn peel(inked: &mut [bool], first: [usize; 3], second: [usize; 3]) -> bool {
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

/// Walks a skeleton from its loose ends. Each line is joined to whatever it starts or stops beside.
fn trace(inked: &[bool]) -> Vec<Vec<Vec2>> {
    let mut left = inked.to_vec();
    let mut lines = Vec::new();
    let ways_on = |left: &[bool], pixel| neighbours(pixel).iter().filter(|&&next| left[next]).count();
    while let Some(start) = (0..left.len()).filter(|&pixel| left[pixel]).min_by_key(|&pixel| ways_on(&left, pixel)) {
        let mut line: Vec<usize> = neighbours(start).into_iter().filter(|&n| inked[n] && !left[n]).take(1).collect();
        let mut next = Some(start);
        while let Some(pixel) = next {
            left[pixel] = false;
            line.push(pixel);
            next = [0, 2, 4, 6, 1, 3, 5, 7].map(|side| neighbours(pixel)[side]).into_iter().find(|&n| left[n]);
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
