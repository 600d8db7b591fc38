//! Saying that different mistakes print the same thing.

/// More would not be read.
const MOST_RIVALS: usize = 3;

/// Each rival is what a program does wrong, in clauses that follow "Your program".
pub fn either(rivals: &[Vec<String>]) -> String {
    let told: Vec<String> = rivals.iter().take(MOST_RIVALS).map(|deeds| deeds.join(", and ")).collect();
    let rest = if rivals.len() > MOST_RIVALS { "; or it has yet another slip" } else { "" };
    format!("Different mistakes print this same square: either your program {}{rest}.", told.join("; or it "))
}
