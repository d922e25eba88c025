#include "ui/window/results_pane.h"

#include "ui/support/display.h"
#include "ui/views/headline_bar.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolButton>

namespace fp::ui {

ResultsPane::ResultsPane(Document& document, Planner& planner)
    : planner_(planner), tabs_(new QTabBar), views_(new QStackedWidget), chipText_(new QLabel),
      overlay_(new QLabel(this)), inputsButton_(new QPushButton(labelText(Message::tr("Inputs")))),
      endButton_(new QPushButton(labelText(Message::tr("End")))) {
    setObjectName("results");
    setAttribute(Qt::WA_StyledBackground);
    tabs_->setAccessibleName(labelText(Message::tr("Views")));
    tabs_->setDrawBase(false);
    tabs_->setExpanding(false);
    tabs_->setUsesScrollButtons(false);
    for (const ViewKind& kind : viewKinds()) {
        View* created = kind.create(document, planner);
        created->setObjectName(qs(kind.id));
        connect(created, &View::pictureOffered, this, &ResultsPane::pictureOffered);
        connect(created, &View::fileOffered, this, &ResultsPane::fileOffered);
        connect(created, &View::selectionOffered, this, &ResultsPane::showSelection);
        tabs_->addTab(labelText(kind.label));
        views_->addWidget(created);
    }
    QSizePolicy policy = views_->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    views_->setSizePolicy(policy);

    auto* strip = new QFrame;
    strip->setObjectName("tabStrip");
    auto* row = new QHBoxLayout(strip);
    row->setContentsMargins(4, 0, 10, 0);
    row->addWidget(tabs_);
    row->addStretch();
    row->addWidget(buildSelectionChip(), 0, Qt::AlignVCenter);
    for (QPushButton* button : {inputsButton_, endButton_}) {
        row->addWidget(button, 0, Qt::AlignVCenter);
        button->hide();
    }
    endButton_->setAccessibleName(labelText(Message::tr("End the presentation")));
    connect(inputsButton_, &QPushButton::clicked, this, &ResultsPane::inputsToggled);
    connect(endButton_, &QPushButton::clicked, this, &ResultsPane::presentationEnded);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(new HeadlineBar(document, planner));
    layout->addWidget(strip);
    layout->addWidget(views_, 1);

    overlay_->setObjectName("veil");
    overlay_->setAlignment(Qt::AlignCenter);
    overlay_->setAttribute(Qt::WA_TransparentForMouseEvents);
    overlay_->hide();
    connect(tabs_, &QTabBar::currentChanged, this, [this](int index) {
        // Qt would otherwise move the focus from the hidden view to the toolbar.
        if (view()->isAncestorOf(window()->focusWidget())) {
            setFocus();
        }
        views_->setCurrentIndex(index);
        emit viewChanged();
    });
    connect(&planner, &Planner::highlightChanged, this, &ResultsPane::describeSelection);
    connect(&planner, &Planner::settled, this, [this] {
        updateForPresentation();
        describeSelection();
        views_->setVisible(planner_.plan() != nullptr);
        overlay_->setText(
            planner_.plan() ? QString()
                            : labelText(Message::tr("This design cannot be built. See the error below for details.")));
        dim(planner_.error().has_value());
    });
}

void ResultsPane::updateForPresentation() {
    const Display& display = planner_.display();
    tabs_->setElideMode(display.presenting() ? Qt::ElideRight : Qt::ElideNone);
    endButton_->setVisible(display.presenting());
    inputsButton_->setVisible(display.presenting());
    for (int index = 0; index < tabs_->count(); ++index) {
        const bool visible = !viewKinds()[index].needsPrices || !display.hidesPrices();
        if (!visible && tabs_->currentIndex() == index) {
            showView(ViewType::Floor);
        }
        if (tabs_->isTabVisible(index) != visible) {
            tabs_->setTabVisible(index, visible);
        }
    }
}

void ResultsPane::dim(bool dimmed) {
    overlay_->setVisible(dimmed);
    overlay_->raise();
}

QWidget* ResultsPane::buildSelectionChip() {
    chip_ = new QFrame;
    chip_->setObjectName("chip");
    chipText_->setObjectName("selection");
    chipText_->setTextFormat(Qt::PlainText);
    chipText_->setMinimumWidth(1);
    auto* clear = new QToolButton;
    clear->setIcon(QIcon(":/icons/close.svg"));
    clear->setIconSize({12, 12});
    clear->setToolTip(labelText(Message::tr("Clear the selection (Esc)")));
    clear->setAccessibleName(clear->toolTip());
    connect(clear, &QToolButton::clicked, this, [this] { planner_.select({}); });
    auto* layout = new QHBoxLayout(chip_);
    layout->setContentsMargins(10, 0, 3, 0);
    layout->setSpacing(2);
    layout->addWidget(chipText_);
    layout->addWidget(clear);
    chip_->hide();
    return chip_;
}

void ResultsPane::describeSelection() {
    const Display& display = planner_.display();
    const Highlight& highlight = *planner_.highlight();
    if (display.presenting()) {
        chipText_->setText(display.text(Message::of(highlight.title)));
    } else {
        const std::string cost = display.roundedMoney(highlight.cableCost).toStdString();
        chipText_->setText(display.text(
            Message::tr("%1: %2 {2:cable|cables} selected (%3)").with(highlight.title, highlight.cables, cost)));
    }
    chip_->setVisible(highlight.active());
}

void ResultsPane::showView(ViewType type) {
    if (const int index = static_cast<int>(type); tabs_->isTabVisible(index)) {
        tabs_->setCurrentIndex(index);
    }
}

View* ResultsPane::view() const {
    return static_cast<View*>(views_->currentWidget());
}

const ViewKind& ResultsPane::viewKind() const {
    return viewKinds()[views_->currentIndex()];
}

void ResultsPane::showSelection() {
    if (std::holds_alternative<SelectedMoves>(planner_.highlight()->selection)) {
        showView(ViewType::Links);
    }
    if (!viewKind().showsSelection) {
        showView(ViewType::Floor);
    }
}

void ResultsPane::resizeEvent(QResizeEvent* /*event*/) {
    overlay_->setGeometry(rect());
}

} // namespace fp::ui
