//! Tic-tac-toe written the plain way, sharing no code with the library.

use std::collections::{BTreeSet, HashMap};

/// A board as nine of `'X'`, `'O'` and `'-'`.
pub type Cells = [char; 9];

/// The board before the first move.
pub const EMPTY: Cells = ['-'; 9];

/// The indices of every row, column and diagonal.
const LINES: [[usize; 3]; 8] = [
    [0, 1, 2],
    [3, 4, 5],
    [6, 7, 8],
    [0, 3, 6],
    [1, 4, 7],
    [2, 5, 8],
    [0, 4, 8],
    [2, 4, 6],
];

/// Whether the long sweeps are to try every case. `.ci/run` asks for that with `EVERY_CASE=1`.
pub fn tries_every_case() -> bool {
    std::env::var_os("EVERY_CASE").is_some()
}

/// The cases for a long sweep: all of them if it [`tries_every_case`], and otherwise an even sample.
pub fn sweep<T>(cases: impl IntoIterator<Item = T>) -> impl Iterator<Item = T> {
    const ONE_IN: usize = 37;

    cases
        .into_iter()
        .step_by(if tries_every_case() { 1 } else { ONE_IN })
}

/// All 19,683 ways to fill the cells.
pub fn arrangements() -> impl Iterator<Item = Cells> {
    (0..3_usize.pow(9)).map(|mut code| {
        EMPTY.map(|_| {
            let cell = ['-', 'X', 'O'][code % 3];
            code /= 3;
            cell
        })
    })
}

/// The lines that `mark` fills.
pub fn lines_of(cells: Cells, mark: char) -> impl Iterator<Item = [usize; 3]> {
    LINES
        .into_iter()
        .filter(move |line| line.iter().all(|&index| cells[index] == mark))
}

/// Whether `mark` fills a line.
pub fn has_won(cells: Cells, mark: char) -> bool {
    lines_of(cells, mark).next().is_some()
}

/// The indices of the vacant cells.
pub fn vacant(cells: Cells) -> Vec<usize> {
    (0..9).filter(|&index| cells[index] == '-').collect()
}

/// Whose move it is.
pub fn turn(cells: Cells) -> char {
    if vacant(cells).len() % 2 == 1 {
        'X'
    } else {
        'O'
    }
}

/// The legal moves.
pub fn moves(cells: Cells) -> Vec<usize> {
    if has_won(cells, 'X') || has_won(cells, 'O') {
        Vec::new()
    } else {
        vacant(cells)
    }
}

/// The cells with `mark` at `index`.
pub fn put(mut cells: Cells, index: usize, mark: char) -> Cells {
    cells[index] = mark;
    cells
}

/// The cells after the player to move takes `index`.
pub fn play(cells: Cells, index: usize) -> Cells {
    put(cells, index, turn(cells))
}

/// Every board that play reaches, found by playing.
pub fn reachable() -> BTreeSet<Cells> {
    let mut found = BTreeSet::new();
    let mut todo = vec![EMPTY];
    while let Some(cells) = todo.pop() {
        if found.insert(cells) {
            todo.extend(moves(cells).into_iter().map(|index| play(cells, index)));
        }
    }
    found
}

/// The other mark.
pub fn other(mark: char) -> char {
    if mark == 'X' { 'O' } else { 'X' }
}

/// The vacant cells on which `mark` would win.
pub fn threats(cells: Cells, mark: char) -> Vec<usize> {
    let mut found = vacant(cells);
    found.retain(|&index| has_won(put(cells, index, mark), mark));
    found
}

/// The vacant cells on which `mark` would have two threats.
pub fn forks(cells: Cells, mark: char) -> Vec<usize> {
    let mut found = vacant(cells);
    found.retain(|&index| threats(put(cells, index, mark), mark).len() >= 2);
    found
}

/// A plain minimax that remembers its answers.
#[derive(Default)]
pub struct Minimax(HashMap<(Cells, usize), i32>);

impl Minimax {
    /// What playing `index` is worth to its player, who sees `sight` moves ahead: `100 - n` for a
    /// win `n` moves away, `n - 100` for a loss, and 0 for anything else.
    pub fn value(&mut self, cells: Cells, index: usize, sight: usize) -> i32 {
        let after = play(cells, index);
        if has_won(after, turn(cells)) {
            return 99;
        }
        if sight == 1 || vacant(after).is_empty() {
            return 0;
        }
        match self.top(after, sight - 1) {
            0 => 0,
            reply if reply > 0 => -(reply - 1),
            reply => -(reply + 1),
        }
    }

    /// The highest value among the legal moves.
    pub fn top(&mut self, cells: Cells, sight: usize) -> i32 {
        if let Some(&known) = self.0.get(&(cells, sight)) {
            return known;
        }
        let values = moves(cells)
            .into_iter()
            .map(|index| self.value(cells, index, sight));
        let top = values.max().unwrap();
        self.0.insert((cells, sight), top);
        top
    }

    /// The moves with the highest value.
    pub fn best(&mut self, cells: Cells, sight: usize) -> Vec<usize> {
        let mut best = moves(cells);
        best.retain(|&index| self.value(cells, index, sight) == self.top(cells, sight));
        best
    }

    /// The legal moves that lose.
    pub fn losing(&mut self, cells: Cells) -> Vec<usize> {
        let mut losing = moves(cells);
        losing.retain(|&index| self.value(cells, index, WHOLE_GAME) < 0);
        losing
    }
}

/// Enough sight to see the end of any game.
pub const WHOLE_GAME: usize = 9;

/// The centre among `moves`, else their corners, else their edges.
pub fn strongest(moves: &[usize]) -> Vec<usize> {
    let kinds: [&[usize]; 3] = [&[4], &[0, 2, 6, 8], &[1, 3, 5, 7]];
    let among = kinds.map(|kind| {
        kind.iter()
            .copied()
            .filter(|index| moves.contains(index))
            .collect()
    });
    among
        .into_iter()
        .find(|found: &Vec<_>| !found.is_empty())
        .unwrap_or_default()
}

/// The number of the first of the six rules that applies, and the cells that it allows.
pub fn first_rule(cells: Cells) -> (u8, Vec<usize>) {
    let player = turn(cells);
    let opponent = other(turn(cells));
    let answered = |index| {
        let after = play(cells, index);
        threats(after, player)
            .first()
            .map(|&answer| play(after, answer))
    };
    let mut forcing = vacant(cells);
    forcing.retain(|&index| {
        answered(index).is_some_and(|next| match threats(next, opponent)[..] {
            [] => !forks(next, player).is_empty(),
            [block] => forks(next, player).contains(&block),
            _ => false,
        })
    });
    let mut stopping = vacant(cells);
    stopping.retain(|&index| match answered(index) {
        Some(next) => threats(next, opponent).len() < 2,
        None => forks(play(cells, index), opponent).is_empty(),
    });
    let stops = match forks(cells, opponent)[..] {
        [] => Vec::new(),
        [only] if !stopping.is_empty() => vec![only],
        _ => strongest(&stopping),
    };
    let rules = [
        threats(cells, player),
        threats(cells, opponent),
        forks(cells, player),
        forcing,
        stops,
        strongest(&vacant(cells)),
    ];
    (1..)
        .zip(rules)
        .find(|(_, allowed)| !allowed.is_empty())
        .unwrap()
}

/// The cells that the card of rules allows. It differs from [`first_rule`] only in its rule 5.
pub fn by_the_card(cells: Cells) -> Vec<usize> {
    let player = turn(cells);
    let their_forks = forks(cells, other(player));
    let mut ways_out = vacant(cells);
    ways_out.retain(|&index| {
        threats(play(cells, index), player)
            .iter()
            .any(|empty| !their_forks.contains(empty))
    });
    match first_rule(cells) {
        (1..=4, allowed) => allowed,
        _ if their_forks.len() == 1 => their_forks,
        _ if their_forks.len() > 1 && !ways_out.is_empty() => ways_out,
        _ => strongest(&vacant(cells)),
    }
}

/// The first, in the order of text, of the eight rotations and reflections of `cells`.
pub fn shape(mut cells: Cells) -> Cells {
    let mut images = Vec::new();
    for _ in 0..4 {
        cells = [6, 3, 0, 7, 4, 1, 8, 5, 2].map(|index| cells[index]);
        images.extend([cells, [6, 7, 8, 3, 4, 5, 0, 1, 2].map(|index| cells[index])]);
    }
    images.into_iter().min().unwrap()
}
