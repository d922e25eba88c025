#pragma once

#include "ui/document/planner.h"

class QWidget;

/// Checks against the real world. Each works in the background, and stops when its dialog is closed.
/// `exports` keeps the list of the files that were read, which a saved result must not replace.
namespace fp::ui {

class ExportCommands;

void showRoutingCheck(QWidget* parent, ExportCommands& exports, const Display& display, const PlanPtr& plan);
void showInspection(QWidget* parent, ExportCommands& exports, const Display& display, const QString& dump);
/// Gives what the user asked to see in the window, if anything.
Selection showVerification(QWidget* parent, ExportCommands& exports, const Display& display, const PlanPtr& plan,
                           const QString& dump);

} // namespace fp::ui
