//! Dealing boards until a search of every line proves one to be a puzzle.

use super::Day;
use super::grades::{ENEMIES, GRADES, Grade, SIMPLE_ENEMIES, TERRAIN, WARDS, WEAPONS};
use super::scatter::{Cast, Scatter};
use crate::bot::puzzle::{Step, Ways};
use crate::content::battle::{Arsenal, Layout, Outfit, Perks};
use crate::model::{Count, UnitId, WeaponId};
use crate::rules::Dice;
use crate::rules::battle::{Battle, BattleView, Board, Deed, Kit, Toll};

pub const HULL: Count = 3;
/// A board is searched and changed so many times at most, before another is dealt.
const MOST_CHANGES: usize = 6;
/// How many variations are tried, to give a line the kills that it lacks and rid it of rivals.
const MOST_VARIATIONS: usize = 500;
/// A board with more ways than this is seldom rid of them.
const MOST_WAYS: usize = 6;
/// After so many boards a grade asks for less, so that no day keeps a player waiting.
const DEALS_BEFORE_EASING: usize = 12;
/// Ten years of boards have needed far fewer.
const MOST_DEALS: usize = 10_000;

/// A board with exactly one solution.
pub struct Puzzle {
    pub weapons: Vec<WeaponId>,
    pub layout: Layout,
}

/// The harmless lines that make the most kills.
#[derive(Default)]
struct Best {
    kills: Count,
    lines: Vec<Vec<Step>>,
}

/// `board` counts from 1.
pub fn deal(tables: &Arsenal, day: Day, board: usize) -> Option<Puzzle> {
    let dice_for = |purpose: usize| {
        Dice::new([
            day.0.to_julian_day() as u64,
            purpose as u64,
            0,
            u64::from_le_bytes(*b"puzzling"),
        ])
    };
    let grade = GRADES.get(board.checked_sub(1)?)?;
    let (of_the_day, terrain) = theme(&mut dice_for(0))?;
    let weapon = |&index: &usize| tables.weapons.iter().position(|it| it.id == of_the_day[index]);
    let weapons = grade.weapons.iter().filter_map(weapon).map(|it| WeaponId(it as u16)).collect();
    let units = |ids: &[&str]| -> Vec<UnitId> {
        let index = |id: &&str| tables.units.iter().position(|it| it.id == *id);
        ids.iter().filter_map(index).map(|it| UnitId(it as u16)).collect()
    };
    let cast = Cast {
        enemies: units(if board == 1 { &ENEMIES[..SIMPLE_ENEMIES] } else { &ENEMIES }),
        wards: units(&WARDS),
        scenery: units(&["star", terrain, terrain]),
    };
    let outfit = Outfit { hull: HULL, shields: 0, energy: 0, weapons, perks: Perks::NONE };
    let mut prover = Prover { tables, grade: *grade, outfit, dice: dice_for(board) };
    let layout = (0..MOST_DEALS).find_map(|deals| {
        if deals == DEALS_BEFORE_EASING {
            prover.grade = grade.eased();
        }
        let scatter = Scatter::new(tables, grade, &cast, &mut prover.dice)?;
        prover.work_on(scatter)
    })?;
    Some(Puzzle { weapons: prover.outfit.weapons, layout })
}

/// The day's weapons, and its terrain.
fn theme(dice: &mut Dice) -> Option<(Vec<&'static str>, &'static str)> {
    let mut weapons = Vec::new();
    for list in WEAPONS {
        let fresh: Vec<&str> = list.iter().copied().filter(|id| !weapons.contains(id)).collect();
        weapons.push(*dice.pick(&fresh)?);
    }
    Some((weapons, dice.pick(&TERRAIN)?))
}

struct Prover<'a> {
    tables: &'a Arsenal,
    grade: Grade,
    outfit: Outfit,
    dice: Dice,
}

impl Prover<'_> {
    fn begin(&self, layout: &Layout) -> Battle {
        Battle::begin(self.tables, layout, Kit::of(&self.outfit), self.dice.clone())
    }

    /// Changes the board until its best line is good enough and has no rival, and gives it its goal.
    fn work_on(&mut self, mut scatter: Scatter) -> Option<Layout> {
        for _ in 0..MOST_CHANGES {
            let battle = self.begin(&scatter.layout);
            let mut best = Best::default();
            gather(battle.with(self.tables), &battle.board, &mut Vec::new(), &mut best);
            best.lines.sort_by_key(Vec::len);
            let mut ways = Ways::default();
            best.lines.iter().for_each(|line| ways.add(line));
            if ways.each().len() > MOST_WAYS {
                return None;
            }
            let of_length = ways.each().filter(|way| way.len() == self.grade.orders);
            let answer = of_length.min_by_key(|way| self.faults(&scatter, way, &[]))?;
            let mut rivals: Vec<Vec<Step>> =
                ways.each().filter(|&way| way != answer).map(<[_]>::to_vec).collect();
            rivals.extend(self.grade.is_hidden.then(|| shots_first(answer)));
            match self.faults(&scatter, answer, &rivals)? {
                0 => return Some(Layout { clean_kills: Some(best.kills), ..scatter.layout }),
                faults => scatter = self.fitted(scatter, answer, &rivals, faults)?,
            }
        }
        None
    }

    /// A variation of the board on which the answer has no faults.
    fn fitted<'b>(
        &mut self,
        mut scatter: Scatter<'b>,
        answer: &[Step],
        rivals: &[Vec<Step>],
        mut faults: Count,
    ) -> Option<Scatter<'b>> {
        for _ in 0..MOST_VARIATIONS {
            let Some(varied) = scatter.varied(&mut self.dice) else { continue };
            match self.faults(&varied, answer, rivals) {
                Some(0) => return Some(varied),
                Some(now) if now <= faults => (scatter, faults) = (varied, now),
                _ => {}
            }
        }
        None
    }

    /// The kills that the answer lacks, and the rivals that do as well; `None` if it is no answer.
    fn faults(&self, scatter: &Scatter, answer: &[Step], rivals: &[Vec<Step>]) -> Option<Count> {
        let battle = self.begin(&scatter.layout);
        let battle = battle.with(self.tables);
        let toll = harmless_toll(battle, answer)?;
        let rivals = rivals.iter().filter_map(|rival| harmless_toll(battle, rival));
        let equals = rivals.filter(|theirs| theirs.kills() >= toll.kills()).count();
        Some(self.grade.shortfall(&toll) + equals as Count)
    }
}

/// `None` where the line cannot be played, or lets harm through.
fn harmless_toll(battle: BattleView, line: &[Step]) -> Option<Toll> {
    let mut board = battle.state.board;
    for step in line {
        let Step::Deed(deed) = *step else { return None };
        battle.check(&board, deed).ok()?;
        battle.perform(&mut board, deed, &mut ());
    }
    battle.close_round(&mut board, &mut ());
    Some(board.toll).filter(Toll::is_flawless)
}

fn shots_first(line: &[Step]) -> Vec<Step> {
    let mut line = line.to_vec();
    line.sort_by_key(|step| matches!(step, Step::Deed(Deed::Move(_))));
    line
}

fn gather(battle: BattleView, board: &Board, line: &mut Vec<Step>, best: &mut Best) {
    // No later order makes up for harm.
    if !board.toll.is_flawless() {
        return;
    }
    let mut ended = *board;
    battle.close_round(&mut ended, &mut ());
    let kills = ended.toll.kills();
    if ended.toll.is_flawless() && kills >= best.kills {
        if kills > best.kills {
            *best = Best { kills, lines: Vec::new() };
        }
        best.lines.push(line.clone());
    }
    for deed in battle.deeds(board) {
        let mut next = *board;
        battle.perform(&mut next, deed, &mut ());
        line.push(Step::Deed(deed));
        gather(battle, &next, line, best);
        line.pop();
    }
}
