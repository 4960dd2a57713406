//! The types of the tools that the page needs.

use ts_rs::TypeVisitor;

use super::{course, duel, history, homework, meaning, qr, referee, sheets, solver, spelling, spreadsheet, text};

/// Visits each request and each answer.
pub(crate) fn visit(types: &mut impl TypeVisitor) {
    types.visit::<solver::SolveRequest>();
    types.visit::<solver::Solved>();
    types.visit::<course::SearchRequest>();
    types.visit::<course::Stepped>();
    types.visit::<course::GradeRequest>();
    types.visit::<course::Graded>();
    types.visit::<referee::RefereeRequest>();
    types.visit::<referee::Refereed>();
    types.visit::<referee::TableRequest>();
    types.visit::<referee::TableProposal>();
    types.visit::<homework::HomeworkRequest>();
    types.visit::<homework::SetHomework>();
    types.visit::<homework::LinkData>();
    types.visit::<homework::OpenedLink>();
    types.visit::<qr::QrRequest>();
    types.visit::<qr::QrPicture>();
    types.visit::<spreadsheet::Cells>();
    types.visit::<spelling::ListProposal>();
    types.visit::<spelling::SpellingRequest>();
    types.visit::<spelling::SpellingWords>();
    types.visit::<spreadsheet::Spreadsheet>();
    types.visit::<text::TextRequest>();
    types.visit::<text::FileText>();
    types.visit::<sheets::SheetsRequest>();
    types.visit::<sheets::Sheets>();
    types.visit::<history::ReviewRequest>();
    types.visit::<history::Reviewed>();
    types.visit::<history::ProgressRequest>();
    types.visit::<history::Progress>();
    types.visit::<history::StreakRequest>();
    types.visit::<crate::learn::Streak>();
    types.visit::<meaning::MeaningRequest>();
    types.visit::<meaning::SafeDefinition>();
    types.visit::<duel::OpenedDuel>();
    types.visit::<duel::DuelRequest>();
    types.visit::<duel::DuelLink>();
}
