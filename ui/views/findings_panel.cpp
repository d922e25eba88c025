#include "ui/views/findings_panel.h"

#include "ui/support/display.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace fp::ui {
namespace {

/// Adds a row with a round icon and a text, and returns the row so that buttons can be appended.
QBoxLayout* addRow(QBoxLayout& list, const QString& mark, const QColor& color, const QString& text) {
    auto* icon = new QLabel(mark);
    icon->setFixedSize(18, 18);
    icon->setAlignment(Qt::AlignCenter);
    icon->setStyleSheet(QStringLiteral("background:%1;color:%2;border-radius:9px;font-weight:700;font-size:11px")
                            .arg(color.name(), Theme::textColorOn(color).name()));
    auto* label = new QLabel(text);
    label->setObjectName("finding");
    label->setTextFormat(Qt::PlainText);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setWordWrap(true);
    label->setMinimumHeight(26);
    auto* row = new QHBoxLayout;
    row->addWidget(icon);
    row->addWidget(label, 1);
    list.addLayout(row);
    return row;
}

} // namespace

FindingsPanel::FindingsPanel(Document& document, Planner& planner) : document_(document), planner_(planner) {
    setObjectName("findings");
    setAccessibleName(labelText(Message::tr("Findings")));
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setMinimumHeight(40);
    connect(&planner, &Planner::settled, this, &FindingsPanel::refresh);
}

QSize FindingsPanel::sizeHint() const {
    return {400, (3 * (fontMetrics().lineSpacing() + 14)) + 10};
}

void FindingsPanel::refresh() {
    auto* content = new QWidget;
    auto* list = new QVBoxLayout(content);
    list->setContentsMargins(14, 6, 10, 6);
    list->setSpacing(4);
    std::vector<Finding> findings = document_.fileWarnings();
    if (planner_.error()) {
        findings.insert(findings.begin(), *planner_.error());
    } else if (planner_.plan()) {
        findings.insert(findings.end(), planner_.plan()->findings.begin(), planner_.plan()->findings.end());
    }
    for (const Finding& finding : findings) {
        addFinding(*list, finding);
    }
    if (planner_.plan() &&
        std::ranges::all_of(findings, [](const Finding& finding) { return finding.severity == Severity::Note; })) {
        addRow(*list, QStringLiteral("✓"), planner_.display().theme().good,
               labelText(Message::tr(
                             "No warnings. %1 {1:link is|links are} assigned to ports, routed and within cable reach.")
                             .with(planner_.plan()->wiring.links.size())));
    }
    list->addStretch();
    // The old content may hold the button that was just clicked. Qt would move its focus into the form.
    if (isAncestorOf(window()->focusWidget())) {
        setFocus();
    }
    if (QWidget* old = takeWidget()) {
        old->deleteLater();
    }
    setWidget(content);
    content->setAutoFillBackground(false);
}

void FindingsPanel::addFinding(QBoxLayout& list, const Finding& finding) {
    const Message text = finding.line > 0
                             ? Message::tr("Line %1: %2").with(std::to_string(finding.line), finding.message)
                             : finding.message;
    QBoxLayout* row = addRow(list, finding.severity == Severity::Note ? "i" : "!",
                             planner_.display().theme().of(finding.severity), planner_.display().text(text));
    for (const Fix& fix : finding.fixes) {
        addButton(*row, fix.label, [this, fix] { document_.apply(fix, planner_.display()); });
    }
    if (finding.code == FindingCode::Stopped || finding.code == FindingCode::PlanningFailed) {
        addButton(*row, Message::tr("Plan again"), [this] { planner_.replan(); });
    } else if (finding.code == FindingCode::CatalogOutdated) {
        addButton(*row, Message::tr("See the difference"), [this] { emit catalogUpdateRequested(); });
    } else if (!std::holds_alternative<std::monostate>(finding.subject)) {
        addButton(*row, Message::tr("Show"), [this, subject = finding.subject] {
            planner_.select(subject);
            emit subjectShown();
        });
    } else if (finding.field && (finding.severity == Severity::Error ||
                                 (finding.severity == Severity::Warning && finding.fixes.empty()))) {
        addButton(*row, Message::tr("Go to setting"), [this, field = *finding.field] { emit fieldRequested(field); });
    }
}

void FindingsPanel::addButton(QBoxLayout& row, const Message& label, const std::function<void()>& action) {
    auto* button = new QPushButton(planner_.display().text(label).replace(u'&', QStringLiteral("&&")));
    // While a newer design is being planned, this finding may refer to a fabric or group that no longer exists.
    connect(button, &QPushButton::clicked, this, [this, action] {
        if (!planner_.job().running()) {
            action();
        }
    });
    row.addWidget(button);
}

} // namespace fp::ui
