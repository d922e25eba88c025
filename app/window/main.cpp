#include "core/io/files.h"
#include "core/io/output_rules.h"
#include "core/pricing/price_list.h"
#include "core/support/lookup.h"
#include "core/support/version.h"
#include "ui/support/application.h"
#include "ui/support/display.h"
#include "ui/support/language.h"
#include "ui/views/view.h"
#include "ui/window/appearance.h"
#include "ui/window/file_commands.h"
#include "ui/window/main_window.h"
#include "ui/window/results_pane.h"

#include <QApplication>
#include <QBuffer>
#include <QCommandLineParser>
#include <QFileInfo>

#include <fmt/format.h>

#include <iostream>

namespace {

using namespace fp;
using namespace fp::ui;

constexpr int cannotBuild = 1;
constexpr int badUsage = 2;

int fail(int status, const std::string& message) {
    std::cerr << "fabricplan: " << message << '\n';
    return status;
}

/// Qt aborts without a display, even where no window is to be seen.
bool lacksDisplay() {
#ifdef Q_OS_LINUX
    return std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               qEnvironmentVariableIsEmpty);
#else
    return false;
#endif
}

/// With nobody to look at a preview, a row of the bill that cannot be read refuses the list.
Status applyPrices(MainWindow& window, const QString& path) {
    const Plan& plan = *window.planner().plan();
    const auto sheets = loadPriceSheets(pathOf(path), {});
    const auto list = sheets ? matchPrices(*sheets, plan, {}) : sheets.error();
    if (!list) {
        return list.error();
    }
    for (const PriceRow& row : list->rows) {
        if (row.onBom && row.state == PriceRow::State::Refused) {
            return Message::plain("%1: %2").with(row.place(), row.remark);
        }
    }
    auto design = withPrices(window.document().design(), plan, *list, std::nullopt);
    if (!design) {
        return design.error();
    }
    window.document().replace({std::move(*design)}, window.document().path());
    window.settle();
    return Done{};
}

int takeScreenshot(MainWindow& window, const QString& design, const QString& prices, const QString& target) {
    if (const Status apart = checkNotAnInput({pathOf(design), pathOf(prices)}, pathOf(target)); !apart) {
        return fail(badUsage, apart.error().render());
    }
    if (!design.isEmpty()) {
        auto file = loadDesign(pathOf(design));
        if (!file) {
            return fail(file.error().code == FindingCode::UnreadableFile ? badUsage : cannotBuild,
                        describe(file.error(), design.toStdString()));
        }
        window.document().replace(std::move(*file), QFileInfo(design).absoluteFilePath());
    }
    window.show();
    window.settle();
    if (const Status priced = prices.isEmpty() || window.planner().error() ? Done{} : applyPrices(window, prices);
        !priced) {
        return fail(badUsage, prices.toStdString() + ": " + priced.error().render());
    }
    QBuffer png;
    window.grab().save(&png, "PNG");
    if (const Status written = writeFile(pathOf(target), png.data().toStdString()); !written) {
        return fail(badUsage, written.error().render());
    }
    const auto& refusal = window.planner().error();
    return refusal ? fail(cannotBuild, describe(*refusal, design.toStdString())) : 0;
}

} // namespace

int main(int argc, char** argv) {
    silenceHeadlessWarnings();
    const bool headless = lacksDisplay();
    if (headless) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    const QApplication application(argc, argv);
    QApplication::setOrganizationName(QStringLiteral("Fabricplan"));
    QApplication::setApplicationName(QStringLiteral("Fabricplan"));
    QApplication::setApplicationVersion(qs(programVersion()));
    QApplication::setDesktopFileName(QStringLiteral("io.fabricplan.Fabricplan"));
    prepareApplication();

    QCommandLineParser parser;
    parser.setApplicationDescription(
        labelText(Message::tr("A port-exact planner for HPC and AI cluster interconnects.")));
    parser.addHelpOption();
    parser.addVersionOption();
    const QCommandLineOption view(
        "view",
        labelText(Message::tr("The view to open: %1.").with(fmt::format("{}", fmt::join(idsOf(viewKinds()), ", ")))),
        "NAME", "floor");
    const QCommandLineOption screenshot("screenshot", labelText(Message::tr("Save a picture of the window, and exit.")),
                                        "FILE.png");
    const QCommandLineOption prices("prices", labelText(Message::tr("A price list to import, CSV or XLSX.")), "FILE");
    const QCommandLineOption language(
        "language", labelText(Message::tr("One of: %1.").with(fmt::format("{}", fmt::join(idsOf(languages()), ", ")))),
        "ID");
    const QCommandLineOption page("page", labelText(Message::tr("The page of that view, from 1.")), "N");
    parser.addOptions({view, page, screenshot, prices, language});
    parser.addPositionalArgument("DESIGN", labelText(Message::tr("A design file. Without one, an example opens.")),
                                 "[DESIGN]");
    if (!parser.parse(QApplication::arguments())) {
        return fail(badUsage, parser.errorText().toStdString());
    }
    parser.process(application);
    if (parser.positionalArguments().size() > 1) {
        return fail(badUsage, "Give one design at most.");
    }
    const ViewKind* kind = findById(viewKinds(), parser.value(view).toStdString());
    if (kind == nullptr) {
        return fail(badUsage, "--view: " + notOneOf(parser.value(view).toStdString(), idsOf(viewKinds())).render());
    }
    const std::string wanted = parser.isSet(language) ? parser.value(language).toStdString() : preferredLanguage();
    const Language* spoken = findById(languages(), wanted);
    if (spoken == nullptr && parser.isSet(language)) {
        return fail(badUsage, "--language: " + notOneOf(wanted, idsOf(languages())).render());
    }
    setLanguage(spoken != nullptr ? spoken->id : "");
    if (headless && !parser.isSet(screenshot)) {
        return fail(badUsage,
                    "There is no display to open the window on. Use fabricplan-cli, or --screenshot FILE.png.");
    }

    MainWindow window(builtInCatalog());
    window.results().showView(kind->type);
    if (View* shown = window.results().view(); parser.isSet(page) && !shown->showPage(parser.value(page).toInt() - 1)) {
        return fail(badUsage, "--page: The view " + kind->id + " has no page " +
                                  inQuotes(parser.value(page).toStdString()) + ".");
    }
    const QString design = parser.positionalArguments().value(0);
    if (parser.isSet(screenshot)) {
        return takeScreenshot(window, design, parser.value(prices), parser.value(screenshot));
    }
    window.show();
    QTimer::singleShot(0, &window, [&] {
        if ((design.isEmpty() || window.files().open(design)) && parser.isSet(prices)) {
            window.importPriceList(parser.value(prices));
        }
        window.files().offerRecovery();
    });
    return QApplication::exec();
}
