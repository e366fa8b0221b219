//! The search's techniques, each of which can be switched off to show what it is worth.

macro_rules! techniques {
    ($($(#[$doc:meta])* $variant:ident = $name:literal,)*) => {
        /// One technique of the search.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Technique {
            $($(#[$doc])* $variant,)*
        }

        impl Technique {
            /// Every technique.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// Its name in settings and tables.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }
        }
    };
}

techniques! {
    /// Principal variation search: later moves only have to be shown no better than the first.
    #[doc(alias = "PVS", alias = "principal variation search")]
    NullWindow = "null-window",
    /// Aspiration windows: each depth starts with a narrow window round the last score.
    Aspiration = "aspiration",
    /// Mate distance pruning: no line is followed that is too long to beat a win already found.
    #[doc(alias = "mate distance pruning")]
    WinDistance = "win-distance",
    /// The transposition table's best move is tried first.
    #[doc(alias = "hash move", alias = "TT move")]
    TableMove = "table-move",
    /// MVV-LVA and SEE ordering: noisy moves go by what they take, and those that lose the exchange go last.
    #[doc(alias = "MVV-LVA", alias = "SEE")]
    ExchangeOrder = "exchange-order",
    /// Killer moves: quiet moves that refuted a sibling position go early.
    Killers = "killers",
    /// The counter-move heuristic: the quiet move that last refuted the opponent's move goes early.
    CounterMove = "counter-move",
    /// The history heuristic: quiet moves go by how often they have refuted anything.
    History = "history",
    /// Continuation history: quiet moves also go by how often they have refuted anything after the last two moves.
    #[doc(alias = "continuation history")]
    Continuation = "continuation",
    /// The transposition table's scores end a node that has been searched deeply enough.
    #[doc(alias = "transposition table")]
    TableCutoff = "table-cutoff",
    /// A position repeated once within the search counts as repeated for good.
    #[doc(alias = "twofold repetition")]
    EarlyRepetition = "early-repetition",
    /// Quiescence search: noisy moves are played out before a position is evaluated.
    #[doc(alias = "qsearch")]
    Quiescence = "quiescence",
    /// The first ply of quiescence also tries quiet threats.
    FirstPlyThreats = "first-ply-threats",
    /// The check extension: a move that makes a threat is searched a ply deeper.
    #[doc(alias = "check extension")]
    ThreatExtension = "threat-extension",
    /// A recapture in the principal variation is searched a ply deeper.
    RecaptureExtension = "recapture-extension",
    /// A promotion in the principal variation is searched a ply deeper.
    PromotionExtension = "promotion-extension",
    /// The singular extension: a move that is much better than all the others is searched deeper.
    #[doc(alias = "multi-cut")]
    SingularExtension = "singular-extension",
    /// Null move pruning: a position that is too good even after a pretend pass is cut.
    #[doc(alias = "NMP", alias = "null move pruning")]
    NullMove = "null-move",
    /// Late move reductions (LMR): late moves are searched less deeply, unless they turn out well. The reductions
    /// that only a [margin](crate::Margins) turns on go with it.
    #[doc(alias = "LMR")]
    LateMoveReduction = "late-move-reduction",
    /// Internal iterative reduction: a node for which the table has no move is searched a ply less deeply.
    #[doc(alias = "IIR", alias = "internal iterative reduction")]
    UnseenReduction = "unseen-reduction",
    /// Late move pruning: near the leaves, late quiet moves are skipped.
    #[doc(alias = "LMP", alias = "move count pruning")]
    LateMovePruning = "late-move-pruning",
    /// Futility and delta pruning: near the leaves, moves that cannot catch up with alpha are skipped.
    #[doc(alias = "delta pruning")]
    Futility = "futility",
    /// Reverse futility pruning: near the leaves, a position far above beta is cut.
    #[doc(alias = "RFP", alias = "static null move pruning")]
    ReverseFutility = "reverse-futility",
    /// Lazy evaluation: near the leaves, a position that is far outside the window at a glance is not even evaluated.
    LazyEvaluation = "lazy-evaluation",
    /// SEE pruning: near the leaves, moves that lose an exchange are skipped.
    #[doc(alias = "SEE pruning")]
    ExchangePruning = "exchange-pruning",
    /// A position that is small enough is solved exactly. A search with a depth limit never does this.
    Solving = "solving",
    /// The evaluation is corrected by how far the search has found it off in similar positions.
    CorrectionHistory = "correction-history",
    /// The evaluation is [scaled](crate::Guide::scale) towards a draw where a lead is hard to turn into a win.
    DrawScaling = "draw-scaling",
    /// Noisy moves also go by how often they have refuted anything.
    CaptureHistory = "capture-history",
    /// A quiet move has a history for each way in which it [stands to the threats](crate::Guide::exposure).
    ThreatHistory = "threat-history",
    /// A quiet move to which no answer was found gets a history bonus.
    LastMoveBonus = "last-move-bonus",
    /// Near the leaves, quiet moves with a bad history are skipped.
    HistoryPruning = "history-pruning",
    /// A node is cut if a noisy move beats beta by a wide margin in a shallow search.
    ProbCut = "probcut",
    /// Near the leaves, a position far below alpha gets quiescence alone.
    Razoring = "razoring",
    /// The null move is tried only at nodes that are expected to fail high.
    CutNodeNullMove = "cut-node-null-move",
    /// Nodes that were once in the principal variation are reduced less.
    #[doc(alias = "ttPv")]
    FormerMainLine = "former-main-line",
    /// Late moves are reduced more where the replies to their siblings have often cut.
    CutoffCount = "cutoff-count",
    /// A reduced move that beats alpha is searched again a ply deeper or shallower, by how well it did.
    ResearchDepth = "research-depth",
    /// A reduction is revised once the evaluation after the move is known.
    Hindsight = "hindsight",
    /// After the root fails high, it is searched again less deeply.
    FailHighReduction = "fail-high-reduction",
    /// A quiet move that is singular by a very wide margin is searched three plies deeper.
    TripleExtension = "triple-extension",
    /// Lazy evaluation adds to a glance what the glance missed in the line's last evaluated position.
    GlanceAnchor = "glance-anchor",
    /// The evaluation is also corrected by the last two moves.
    ContinuationCorrection = "continuation-correction",
    /// A node that reverse futility cuts keeps its evaluation in the table, as quiescence does.
    EvaluationStore = "evaluation-store",
    /// Reverse futility needs a smaller lead after a move that made the opponent's position worse.
    OpponentWorsening = "opponent-worsening",
    /// A move with a good history is pruned later, and one with a bad history sooner.
    HistoryMargins = "history-margins",
    /// Quiet moves are reduced more where the table's move is noisy.
    NoisyTableMove = "noisy-table-move",
    /// A node whose table entry is far too shallow is reduced as if it had none.
    ShallowEntry = "shallow-entry",
}

/// A set of techniques.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Techniques(u64);

impl Techniques {
    /// Plain alpha-beta.
    pub const NONE: Self = Self(0);
    /// Everything.
    pub const ALL: Self = Self::of(Technique::ALL);
    /// Those that a guide has unless it says otherwise. The others refine the pruning, and are for a game in which a
    /// match shows that they pay.
    pub const USUAL: Self = Self(Self::ALL.0 & !(u64::MAX << Technique::GlanceAnchor as u64));
    /// Those that only save work: with these alone, the search returns the value that minimax would.
    pub const EXACT: Self = {
        use Technique::*;
        Self::of(&[
            NullWindow,
            Aspiration,
            WinDistance,
            TableMove,
            ExchangeOrder,
            Killers,
            CounterMove,
            History,
            Continuation,
        ])
    };
    /// Those that only full strength has. A level's strength is what people's ratings are measured against, so
    /// it must not rise with the search's.
    pub(super) const ABOVE_LEVELS: Self = Self(Self::ALL.0 & u64::MAX << Technique::CorrectionHistory as u64);
    /// Those that need a game's [`Margins`](crate::Margins).
    pub(super) const NEED_MARGINS: Self = {
        use Technique::*;
        Self::of(&[
            Aspiration,
            SingularExtension,
            NullMove,
            LateMoveReduction,
            UnseenReduction,
            LateMovePruning,
            Futility,
            ReverseFutility,
            LazyEvaluation,
            ExchangePruning,
            CorrectionHistory,
            HistoryPruning,
            ProbCut,
            Razoring,
            FailHighReduction,
        ])
    };

    /// The set of the given techniques.
    pub const fn of(techniques: &[Technique]) -> Self {
        match techniques {
            [] => Self::NONE,
            [first, rest @ ..] => Self(1 << *first as u64 | Self::of(rest).0),
        }
    }

    /// Whether the set has a technique.
    #[inline(always)]
    pub const fn has(self, technique: Technique) -> bool {
        self.0 & 1 << technique as u64 != 0
    }

    /// This set and the other.
    pub const fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// This set less the other.
    pub const fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
