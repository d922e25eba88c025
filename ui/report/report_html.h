#pragma once

#include "core/report/report.h"
#include "ui/support/display.h"

namespace fp::ui {

/// What a click on a row's subject does.
using ActionLabel = std::function<Message(const Selection&)>;

/// For a QTextDocument. A row's link is "section/row", both from 0.
QString reportHtml(const Report& report, const Display& display, const ActionLabel& labelOf = {});

} // namespace fp::ui
