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
    : planner_(planner), tabs_(new QTabBar), views_(new QStackedWidget), chipText_(new QLabel), veil_(new QLabel(this)),
      inputs_(new QPushButton(labelText(Message::tr("Inputs")))), end_(new QPushButton(labelText(Message::tr("End")))) {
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
    QSizePolicy keepsRoom = views_->sizePolicy();
    keepsRoom.setRetainSizeWhenHidden(true);
    views_->setSizePolicy(keepsRoom);

    auto* strip = new QFrame;
    strip->setObjectName("tabStrip");
    auto* row = new QHBoxLayout(strip);
    row->setContentsMargins(4, 0, 10, 0);
    row->addWidget(tabs_);
    row->addStretch();
    row->addWidget(buildSelectionChip(), 0, Qt::AlignVCenter);
    for (QPushButton* button : {inputs_, end_}) {
        row->addWidget(button, 0, Qt::AlignVCenter);
        button->hide();
    }
    end_->setAccessibleName(labelText(Message::tr("End the presentation")));
    connect(inputs_, &QPushButton::clicked, this, &ResultsPane::inputsToggled);
    connect(end_, &QPushButton::clicked, this, &ResultsPane::presentationEnded);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(new HeadlineBar(document, planner));
    layout->addWidget(strip);
    layout->addWidget(views_, 1);

    veil_->setObjectName("veil");
    veil_->setAlignment(Qt::AlignCenter);
    veil_->setAttribute(Qt::WA_TransparentForMouseEvents);
    veil_->hide();
    connect(tabs_, &QTabBar::currentChanged, this, [this](int index) {
        // Qt would hand the focus on to the tool bar.
        if (view()->isAncestorOf(window()->focusWidget())) {
            setFocus();
        }
        views_->setCurrentIndex(index);
        emit viewChanged();
    });
    connect(&planner, &Planner::highlightChanged, this, &ResultsPane::describeSelection);
    connect(&planner, &Planner::settled, this, [this] {
        followPresentation();
        describeSelection();
        views_->setVisible(planner_.plan() != nullptr);
        veil_->setText(planner_.plan()
                           ? QString()
                           : labelText(Message::tr("This design cannot be built yet. The reason is below.")));
        dim(planner_.error().has_value());
    });
}

void ResultsPane::followPresentation() {
    const Display& display = planner_.display();
    tabs_->setElideMode(display.presenting() ? Qt::ElideRight : Qt::ElideNone);
    end_->setVisible(display.presenting());
    inputs_->setVisible(display.presenting());
    for (int index = 0; index < tabs_->count(); ++index) {
        const bool inSight = !viewKinds()[index].needsPrices || !display.hidesPrices();
        if (!inSight && tabs_->currentIndex() == index) {
            showView(ViewType::Floor);
        }
        if (tabs_->isTabVisible(index) != inSight) {
            tabs_->setTabVisible(index, inSight);
        }
    }
}

void ResultsPane::dim(bool dimmed) {
    veil_->setVisible(dimmed);
    veil_->raise();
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
    const Highlight& light = *planner_.highlight();
    chipText_->setText(display.text(
        (display.presenting() ? Message::plain("%1") : Message::tr("%1: %2 {2:cable|cables} lit, costing %3"))
            .with(light.title, light.cables, display.roundedMoney(light.cableCost).toStdString())));
    chip_->setVisible(light.active());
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
    veil_->setGeometry(rect());
}

} // namespace fp::ui
