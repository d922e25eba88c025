#pragma once

#include "core/report/report.h"
#include "ui/support/display.h"

namespace fp::ui {

/// Returns the text of the link that selects a row's subject.
using ActionLabel = std::function<Message(const Selection&)>;

/// Formats a report in the subset of HTML that QTextDocument supports. The target of a row's link is "section/row",
/// with both counted from 0. `labelOf` is required if any row has a subject.
QString reportHtml(const Report& report, const Display& display, const ActionLabel& labelOf = {});

} // namespace fp::ui
