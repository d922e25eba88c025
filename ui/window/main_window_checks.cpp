// This file builds the Check menu, whose commands run OpenSM on a plan or read an installed fabric.

#include "ui/dialogs/dialogs.h"
#include "ui/support/display.h"
#include "ui/window/check_dialogs.h"
#include "ui/window/main_window.h"
#include "ui/window/menus.h"
#include "ui/window/results_pane.h"

#include <QMenuBar>

namespace fp::ui {

void MainWindow::buildCheckMenu() {
    QMenu* menu = menuBar()->addMenu(labelText(Message::tr("&Check")));
    const auto currentPlan = [this] {
        commitTyping();
        planner_.job().await();
        if (planner_.error()) {
            showProblem(this, Message::tr("The check could not be run"), display().text(planner_.error()->message));
        }
        return planner_.error() ? nullptr : planner_.plan();
    };
    const auto askForDump = [this] {
        return askForFileToOpen(this, Message::tr("Open the output of ibnetdiscover or iblinkinfo"),
                                {Message::tr("All files"), {}});
    };
    addCommand(*menu, "checkRouting", Message::tr("Check with &OpenSM…"), {}, [=, this] {
        if (const PlanPtr plan = currentPlan()) {
            showRoutingCheck(this, *exports_, display(), plan);
        }
    });
    menu->addSeparator();
    addCommand(*menu, "inspectDump", Message::tr("&Inspect an as-built fabric…"), {}, [=, this] {
        if (const QString dump = askForDump(); !dump.isEmpty()) {
            showInspection(this, *exports_, display(), dump);
        }
    });
    addCommand(*menu, "verifyDump", Message::tr("&Verify a fabric against this design…"), {}, [=, this] {
        const PlanPtr plan = currentPlan();
        if (!plan) {
            return;
        }
        const QString dump = askForDump();
        if (dump.isEmpty()) {
            return;
        }
        const Selection picked = showVerification(this, *exports_, display(), plan, dump);
        if (!std::holds_alternative<std::monostate>(picked) && plan == planner_.plan()) {
            planner_.select(picked);
            results_->showSelection();
        }
    });
}

} // namespace fp::ui
