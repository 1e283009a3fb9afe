//! The programs that a problem may have.

/// All but the solution are its helpers, which are cargo examples.
#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub enum Role {
    Solution,
    Checker,
    /// It makes the problem interactive.
    Interactor,
    Generator,
    Brute,
    /// It runs several searches, for `compare.sh`.
    Compare,
}

impl Role {
    pub const HELPERS: [Self; 5] =
        [Self::Checker, Self::Interactor, Self::Generator, Self::Brute, Self::Compare];

    /// The name of that problem's program in this role.
    pub fn program(self, problem: &str) -> String {
        let suffix = match self {
            Self::Solution => "",
            Self::Checker => "-checker",
            Self::Interactor => "-interactor",
            Self::Generator => "-generator",
            Self::Brute => "-brute",
            Self::Compare => "-compare",
        };
        format!("{problem}{suffix}")
    }

    /// Its source, from the problem's folder.
    pub fn file(self, problem: &str) -> String {
        match self {
            Self::Solution => "src/main.rs".to_owned(),
            _ => format!("examples/{}.rs", self.program(problem)),
        }
    }

    /// What a message calls it.
    pub fn noun(self) -> &'static str {
        match self {
            Self::Solution => "solution",
            Self::Checker => "checker",
            Self::Interactor => "interactor",
            Self::Generator => "generator",
            Self::Brute => "brute force",
            Self::Compare => "comparison",
        }
    }
}
