#include "ui/views/math_page.h"

#include "core/design/field.h"
#include "core/report/explanation.h"
#include "core/report/summary.h"
#include "core/support/ratio.h"
#include "ui/document/planner.h"
#include "ui/support/display.h"

namespace fp::ui {
namespace {

class Page {
public:
    explicit Page(const Display& display) : display_(display), theme_(display.theme()) {}

    const Display& display() const { return display_; }

    void heading(const Message& title) {
        html_ += QStringLiteral("<p style='font-size:large;font-weight:600;margin:%1px 0 2px 0'>")
                     .arg(html_.isEmpty() ? 0 : 18) +
                 escaped(title) + "</p>";
    }
    void note(const Message& text) {
        html_ += "<p style='margin:2px 0 4px 0;color:" + theme_.muted.name() + "'>" + escaped(text) + "</p>";
    }
    void label(const Message& text) {
        html_ += "<p style='margin:6px 0 0 0;font-weight:600'>" + escaped(text) + "</p>";
    }

    struct Cell {
        Message text;
        int percent = 0;
        bool right = false;
        bool strong = false;
        bool muted = false;
    };
    void table(const std::vector<std::vector<Cell>>& rows) {
        html_ += "<table width='100%' cellspacing='0' cellpadding='4'>";
        bool shaded = true;
        for (const auto& row : rows) {
            html_ += std::exchange(shaded, !shaded) ? "<tr bgcolor='" + theme_.subtle.name() + "'>" : "<tr>";
            for (const Cell& cell : row) {
                html_ += QStringLiteral("<td width='%1%' align='%2' style='font-weight:%3;color:%4'>")
                             .arg(cell.percent)
                             .arg(cell.right ? "right" : "left")
                             .arg(cell.strong ? 600 : 400)
                             .arg((cell.muted ? theme_.muted : theme_.text).name()) +
                         escaped(cell.text) + "</td>";
            }
            html_ += "</tr>";
        }
        html_ += "</table>";
    }

    QString html() const { return html_; }

private:
    QString escaped(const Message& text) const { return display_.text(text).toHtmlEscaped(); }

    const Display& display_;
    const Theme& theme_;
    QString html_;
};

Message ofFabric(const Plan& plan, FabricId id, const Message& title) {
    return plan.sizing.fabrics.size() == 1 ? title
                                           : Message::plain("%1: %2").with(plan.design().fabrics[id].name, title);
}

void addChapter(Page& page, const Message& title, const Chapter& chapter) {
    page.heading(title);
    page.note(chapter.note);
    const bool lengths = chapter.topic == Chapter::Topic::Lengths;
    std::vector<std::vector<Page::Cell>> rows;
    for (const Step& step : chapter.steps) {
        rows.push_back({{step.label, 23},
                        {step.formula, lengths ? 32 : 42, false, false, true},
                        {step.working, lengths ? 25 : 23},
                        {step.result, lengths ? 20 : 12, true, true}});
    }
    page.table(rows);
}

void addSizings(Page& page, const Plan& plan, const Catalog& catalog, FabricId id, const OtherCost& otherCost) {
    page.heading(ofFabric(plan, id, Message::tr("Compact beside textbook")));
    if (!plan.sizing.fabrics[id].family->reads(Field::Sizing)) {
        page.note(Message::tr("This topology has one sizing: its formulas already follow the number of hosts."));
        return;
    }
    const bool compact = plan.sizing.fabrics[id].spec.sizing == Sizing::Compact;
    const auto sized = sizeDesign(withOtherSizing(plan.design(), id), catalog);
    const Counts own = plan.sizing.formulaCounts(id);
    const Counts other = sized ? sized->formulaCounts(id) : Counts();
    std::vector<std::vector<Page::Cell>> rows;
    const auto add = [&](const Message& label, const Message& mine, const Message& theirs) {
        const Page::Cell chosen{mine, 31, true, true};
        const Page::Cell beside{sized || rows.empty() ? theirs : Message::plain("–"), 31, true};
        rows.push_back({{label, 38, false, false, true}, compact ? chosen : beside, compact ? beside : chosen});
    };
    add({}, labelOf(compact ? Sizing::Compact : Sizing::Textbook),
        labelOf(compact ? Sizing::Textbook : Sizing::Compact));
    for (const Role role : ByRole<Count>::keys()) {
        if (own.switches[role] + other.switches[role] > 0) {
            add(labelOf(role), Message::of(own.switches[role]), Message::of(other.switches[role]));
        }
    }
    add(Message::tr("All switches"), Message::of(own.switches.sum()), Message::of(other.switches.sum()));
    add(Message::tr("Switch links"), Message::of(own.links.sum() - own.links[LinkClass::Host]),
        Message::of(other.links.sum() - other.links[LinkClass::Host]));
    add(Message::tr("Built ratio"), shortOversubscriptionText(plan.sizing.fabrics[id].facts().ratio.value),
        sized ? shortOversubscriptionText(sized->fabrics[id].facts().ratio.value) : Message());
    const auto rounded = [&](Money money) { return Message::of(page.display().roundedMoney(money).toStdString()); };
    add(Message::tr("Total cost"), rounded(plan.bom.total()),
        !otherCost   ? Message::plain("…")
        : *otherCost ? rounded(**otherCost)
                     : Message::plain("–"));
    page.table(rows);
    if (otherCost && !*otherCost && otherCost->error().code == FindingCode::PlanningFailed) {
        page.note(Message::tr("The calculation failed, so figures are missing. %1").with(otherCost->error().message));
    } else if (!sized || (otherCost && !*otherCost)) {
        page.note(Message::tr("The other sizing cannot be built. %1")
                      .with(sized ? otherCost->error().message : sized.error().message));
    } else {
        page.note(choiceOf(Sizing::Textbook).help);
    }
}

} // namespace

QString stepsPage(const Plan& plan, const Display& display) {
    Page page(display);
    for (const FabricId id : plan.sizing.fabrics.ids()) {
        for (const Chapter& chapter : explain(plan, id)) {
            if (chapter.topic != Chapter::Topic::Racks) {
                addChapter(page, ofFabric(plan, id, chapter.title), chapter);
            } else if (id.index() == 0) {
                addChapter(page, chapter.title, chapter);
            }
        }
    }
    return page.html();
}

QString sizingsPage(const Plan& plan, const Catalog& catalog, const IdVector<FabricId, OtherCost>& otherCosts,
                    const Display& display) {
    Page page(display);
    for (const FabricId id : plan.sizing.fabrics.ids()) {
        addSizings(page, plan, catalog, id, otherCosts[id]);
        for (const SummaryRow& row : managementRows(plan, id)) {
            page.label(row.label);
            page.note(row.value);
        }
    }
    return page.html();
}

} // namespace fp::ui
