#include "ui/views/analysis/analysis_page.h"

#include "ui/support/text.h"
#include "ui/support/widgets.h"
#include "ui/views/flow_layout.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>

namespace fp::ui {

namespace {

/// This is the horizontal distance between two controls, in pixels.
constexpr int controlGap = 12;

/// Every topology family supports these routings.
constexpr std::array commonRoutings = {RoutingRule::Minimal, RoutingRule::Ecmp, RoutingRule::Valiant,
                                       RoutingRule::Adaptive};

} // namespace

AnalysisPage::AnalysisPage(Message name, Split pageSplit)
    : title(std::move(name)), split(pageSplit), rows_(new QVBoxLayout(this)) {
    rows_->setContentsMargins(14, 4, 10, 2);
    rows_->setSpacing(4);
    startRow();
}

void AnalysisPage::startRow() {
    row_ = new FlowLayout(controlGap);
    rows_->addLayout(row_);
}

void AnalysisPage::startTabControls() {
    tabControls = new QWidget;
    row_ = new FlowLayout(controlGap, tabControls);
}

void AnalysisPage::add(QWidget* control, const Message& label) {
    auto* pair = new QWidget;
    auto* layout = new QHBoxLayout(pair);
    layout->setContentsMargins({});
    layout->setSpacing(5);
    if (!label.empty()) {
        layout->addWidget(plainLabel("field", labelText(label)));
        control->setAccessibleName(labelText(label));
    }
    layout->addWidget(control);
    row_->addWidget(pair);
}

void AnalysisPage::showControl(QWidget* control, bool visible) {
    control->parentWidget()->setVisible(visible);
}

QLineEdit* AnalysisPage::addText(const char* name, const Message& label, const QString& text, int letters,
                                 const Message& help) {
    auto* line = new QLineEdit(text);
    line->setObjectName(name);
    line->setToolTip(help.empty() ? QString() : tooltip({}, {labelText(help)}));
    line->setFixedWidth(((letters + 1) * line->fontMetrics().horizontalAdvance(u'0') * 5 / 4) + 8);
    connect(line, &QLineEdit::textEdited, this, [this] { changed(); });
    add(line, label);
    return line;
}

QComboBox* AnalysisPage::addChoice(const char* name, const Message& label, std::span<const Choice> entries) {
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    for (const Choice& entry : entries) {
        box->addItem(labelText(entry.label));
        box->setItemData(box->count() - 1, entry.help.empty() ? QString() : tooltip({}, {labelText(entry.help)}),
                         Qt::ToolTipRole);
    }
    connect(box, &QComboBox::activated, this, [this] { changed(); });
    add(box, label);
    return box;
}

void AnalysisPage::addRatingChoices() {
    std::vector<Choice> patterns = {worstPatternChoice()};
    std::ranges::copy(choices<Pattern>(), std::back_inserter(patterns));
    ratedTraffic_ = addChoice("traffic", Message::tr("Traffic"), patterns);
    std::vector<Choice> routings = {hardwareRoutingChoice()};
    std::ranges::transform(commonRoutings, std::back_inserter(routings), choiceOf<RoutingRule>);
    ratedRouting_ = addChoice("routing", Message::tr("Routing"), routings);
}

void AnalysisPage::showRatingChoices(bool visible) {
    showControl(ratedTraffic_, visible);
    showControl(ratedRouting_, visible);
}

RatingBasis AnalysisPage::ratingBasis() const {
    // The first entry of each list means that the rating chooses automatically.
    RatingBasis basis;
    if (const int index = ratedTraffic_->currentIndex(); index > 0) {
        basis.pattern = static_cast<Pattern>(index - 1);
    }
    if (const int index = ratedRouting_->currentIndex(); index > 0) {
        basis.routing = commonRoutings[index - 1];
    }
    return basis;
}

Result<Count> AnalysisPage::countIn(const QLineEdit* line, Count minimum, Count maximum) {
    const auto count = parseCount(line->text().toStdString(), userDecimalMark());
    if (count && *count >= minimum && *count <= maximum) {
        return *count;
    }
    const Message reason =
        count ? Message::tr("%1 is out of range. Enter a number from %2 to %3.").with(*count, minimum, maximum)
              : count.error();
    return Message::plain("%1: %2").with(line->accessibleName().toStdString(), reason);
}

} // namespace fp::ui
