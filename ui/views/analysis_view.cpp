#include "ui/drawing/topology_drawing.h"
#include "ui/support/display.h"
#include "ui/support/widgets.h"
#include "ui/views/analysis/analysis_page.h"
#include "ui/views/analysis/report_pane.h"
#include "ui/views/canvas.h"
#include "ui/views/flow_layout.h"
#include "ui/views/view.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QProgressBar>
#include <QPushButton>
#include <QStackedWidget>
#include <QTabBar>
#include <QTimer>

namespace fp::ui {
namespace {

constexpr int patienceMilliseconds = 500;

/// Pages of figures, each worked out in the background while it is in sight.
class AnalysisView final : public View {
public:
    AnalysisView(Document& document, Planner& shared, Pages pages)
        : View(shared), document_(document), pages_(std::move(pages)) {
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->setSpacing(0);
        layout->addLayout(buildBar());
        for (AnalysisPage* each : pages_) {
            tabs_->addTab(labelText(each->title));
            each->changed = [this] { run(); };
            each->offer = [this](const FileOffer& file) { emit fileOffered(file); };
            layout->addWidget(each);
            each->hide();
        }
        complaint_->setObjectName("analysisComplaint");
        complaint_->setWordWrap(true);
        complaint_->setContentsMargins(14, 4, 10, 0);
        layout->addWidget(complaint_);
        bodies_->addWidget(body_);
        for (const AnalysisPage* each : pages_) {
            if (each->body != nullptr) {
                bodies_->addWidget(each->body);
            }
        }
        layout->addWidget(bodies_, 1);
        QSizePolicy keepsRoom(QSizePolicy::Ignored, QSizePolicy::Ignored);
        keepsRoom.setRetainSizeWhenHidden(true);
        bodies_->setSizePolicy(keepsRoom);
        bodies_->hide();
        split_->setContentsMargins(2, 0, 2, 0);
        split_->addWidget(report_);
        split_->addWidget(side_);
        side_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        report_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        pictures_->setContentsMargins({});
        pictures_->addWidget(canvas_, 2);
        canvas_->setAccessibleName(labelText(Message::tr("Link loads")));
        report_->chosen = [this](const ReportRow& row) {
            // A fix for an earlier design would change something else in this one.
            if (!row.action.empty() && !row.fix) {
                page().act(row);
            } else if (row.fix && shown_.plan && shown_.plan->design() == document_.design()) {
                document_.apply(*row.fix, display());
            } else if (!row.fix) {
                pick(row.subject, AnalysisPage::Source::Row);
            }
        };
        connect(canvas_, &Canvas::picked, this,
                [this](const Selection& selection) { pick(selection, AnalysisPage::Source::Drawing); });
        connect(tabs_, &QTabBar::currentChanged, this, [this] {
            clear();
            run();
        });
        connect(fabrics_, &QComboBox::activated, this, [this] { run(); });
    }

    bool showPage(int index) override {
        tabs_->setCurrentIndex(index);
        return tabs_->currentIndex() == index;
    }
    bool hasPicture() const override { return true; }
    Picture picture() override {
        await();
        if (auto own = page().picture(*planner().plan(), display())) {
            return *own;
        }
        return content_.overlay ? pictureOf(*drawnPlan(), drawing(), display())
                                : plotPicture(*planner().plan(), content_.plots, display());
    }
    void await() override { job_.await(); }

private:
    AnalysisPage& page() const { return *pages_[tabs_->currentIndex()]; }
    const PlanPtr& drawnPlan() const { return content_.drawn ? content_.drawn : shown_.plan; }
    std::unique_ptr<Drawing> drawing() const {
        return topologyDrawing(drawnPlan(), content_.drawn ? content_.drawnFabric : shown_.fabric, content_.subnet,
                               content_.overlay);
    }

    QLayout* buildBar() {
        tabs_->setObjectName("pages");
        tabs_->setAccessibleName(labelText(Message::tr("Pages")));
        tabs_->setDrawBase(false);
        tabs_->setExpanding(false);
        tabs_->setUsesScrollButtons(false);
        fabrics_->setObjectName("analysedFabric");
        fabrics_->setAccessibleName(labelText(Message::tr("Fabric")));
        fabrics_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        stop_->setObjectName("stopAnalysis");
        progress_->setTextVisible(false);
        progress_->setFixedSize(120, 6);
        auto* bar = new FlowLayout(8);
        bar->setContentsMargins(12, 6, 10, 0);
        bar->addWidget(tabs_);
        bar->alignRemainingRight();
        for (QWidget* widget : std::initializer_list<QWidget*>{progress_, stop_, fabrics_}) {
            bar->addWidget(widget);
            widget->hide();
        }
        for (const AnalysisPage* each : pages_) {
            if (each->corner != nullptr) {
                bar->addWidget(each->corner);
                each->corner->hide();
            }
        }
        patience_.setSingleShot(true);
        connect(&patience_, &QTimer::timeout, this, [this] {
            showProgress(true);
            body_->setEnabled(fresh_);
        });
        connect(&job_, &BackgroundJob::progressed, this, [this](double part) {
            progress_->setValue(
                qRound(100 * (static_cast<double>(stage_) + part) / static_cast<double>(stages_.size())));
            if (auto content = page().soFar()) {
                replaceContent(std::move(*content));
                present();
            }
        });
        connect(stop_, &QPushButton::clicked, this, [this] { job_.running() ? cancel() : run(); });
        return bar;
    }

    void showProgress(bool visible) {
        patience_.stop();
        progress_->setVisible(visible);
        stop_->setText(labelText(Message::tr("Cancel")));
        stop_->setVisible(visible);
    }

    void cancel() {
        job_.cancel();
        if (!fresh_) {
            clear();
        }
        page().canceled();
        complain(page().stopped);
        progress_->hide();
        stop_->setText(labelText(page().again));
    }

    void fail(const Message& reason) {
        showProgress(true);
        cancel();
        complain(Message::tr("The calculation failed, so figures are missing. %1").with(reason));
    }

    void complain(const Message& problem) {
        complaint_->setText(display().text(problem));
        complaint_->setVisible(!problem.empty());
    }

    void showPlan() override {
        // Prices must not stay in sight while the page is worked out anew without them.
        if (std::exchange(hidden_, display().hidden) != display().hidden) {
            rest();
        }
        const Design& design = planner().plan()->design();
        const QString chosen = fabrics_->currentText();
        fabrics_->clear();
        for (const Fabric& fabric : design.fabrics) {
            fabrics_->addItem(qs(fabric.name));
        }
        const int same = fabrics_->findText(chosen);
        fabrics_->setCurrentIndex(same >= 0 ? same : static_cast<int>(design.mainFabric().index()));

        run();
    }

    bool rest() override {
        job_.cancel();
        showProgress(false);
        clear();
        stages_.clear();
        asked_ = {};
        std::ranges::for_each(pages_, &AnalysisPage::rest);
        return true;
    }

    void clear() {
        content_ = {};
        shown_ = {};
        // Qt would hand the focus on to the tool bar.
        if (isVisible() && bodies_->isAncestorOf(window()->focusWidget())) {
            tabs_->setFocus();
        }
        bodies_->hide();
        canvas_->clear();
    }

    void run() {
        job_.cancel();
        showProgress(false);
        for (AnalysisPage* each : pages_) {
            each->setVisible(each == &page());
            if (each->corner != nullptr) {
                each->corner->setVisible(each == &page());
            }
        }
        if (!planner().plan()) {
            return;
        }
        fabrics_->setVisible(fabrics_->count() > 1 && page().perFabric);
        bodies_->setCurrentWidget(page().body != nullptr ? page().body : body_);
        asked_ = {.plan = planner().plan(),
                  .fabric = FabricId(fabrics_->currentIndex()),
                  .catalog = &planner().catalog(),
                  .display = display()};
        auto stages = page().stagesFor(asked_);
        complain(stages ? Message() : stages.error());
        if (!stages) {
            clear();
            return;
        }
        if (page().body != nullptr) {
            bodies_->show();
        }
        stages_ = std::move(*stages);
        stage_ = 0;
        fresh_ = false;
        patience_.start(patienceMilliseconds);
        startStage();
    }

    void replaceContent(PageContent content) {
        const bool redraw = !std::exchange(fresh_, true) || content.overlay != content_.overlay;
        content_ = std::move(content);
        shown_ = asked_;
        if (redraw) {
            canvas_->setDrawing(content_.overlay ? drawing() : nullptr, display());
        }
    }

    void startStage() {
        job_.start(stages_[stage_], [this](PageContent more) {
            if (const auto handOver = std::exchange(more.handOver, {})) {
                handOver();
            }
            if (stage_++ == 0) {
                replaceContent(std::move(more));
            } else {
                std::ranges::move(more.report, std::back_inserter(content_.report));
                std::ranges::move(more.plots, std::back_inserter(content_.plots));
            }
            present();
            stage_ < stages_.size() ? startStage() : showProgress(false);
        });
    }

    void present() {
        const bool beside = page().split.orientation == Qt::Horizontal;
        split_->setDirection(beside ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
        pictures_->setDirection(beside ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
        split_->setStretch(0, page().split.percent);
        split_->setStretch(1, 100 - page().split.percent);
        // The plots of the run before stay until their successors come, so that the drawing does not jump.
        if (!content_.plots.empty() || stage_ == stages_.size() || !content_.overlay || bodies_->isHidden()) {
            qDeleteAll(std::exchange(plots_, {}));
        }
        for (const PlotData& plot : content_.plots) {
            QWidget* widget = plots_.emplace_back(newPlot(plot, display()));
            pictures_->addWidget(widget, page().split.plotStretch);
            widget->setContextMenuPolicy(Qt::CustomContextMenu);
            connect(
                widget, &QWidget::customContextMenuRequested, this, [this, plot] { offer(plot); },
                Qt::QueuedConnection);
        }
        canvas_->setVisible(content_.overlay != nullptr);
        side_->setVisible(content_.overlay || !plots_.empty());
        report_->present(content_.report, display(),
                         [this](const Selection& selection) { return page().pickLabel(selection); });
        body_->setEnabled(true);
        bodies_->show();
    }

    void offer(PlotData plot) {
        QMenu menu(this);
        menu.addAction(display().text(Message::tr("Save \"%1\" as a picture…").with(plot.title)));
        if (menu.exec(QCursor::pos()) != nullptr && planner().plan() && !planner().error()) {
            emit pictureOffered(plotPicture(*planner().plan(), {std::move(plot)}, display()));
        }
    }

    /// What is in sight may still be of an earlier plan, whose ids mean something else.
    void pick(const Selection& selection, AnalysisPage::Source source) {
        const bool ofAnother = content_.drawn && source == AnalysisPage::Source::Drawing;
        if (ofAnother || shown_.plan != planner().plan() || shown_.fabric.index() != fabrics_->currentIndex() ||
            page().pick(selection, source)) {
            return;
        }
        planner().select(selection);
        if (source == AnalysisPage::Source::Row) {
            emit selectionOffered();
        }
    }

    Document& document_;
    Pages pages_;
    QTabBar* tabs_ = new QTabBar;
    QComboBox* fabrics_ = new QComboBox;
    QProgressBar* progress_ = new QProgressBar;
    QPushButton* stop_ = new QPushButton;
    QLabel* complaint_ = plainLabel("complaint");
    QStackedWidget* bodies_ = new QStackedWidget;
    QWidget* body_ = new QWidget;
    QBoxLayout* split_ = new QBoxLayout(QBoxLayout::LeftToRight, body_);
    ReportPane* report_ = new ReportPane;
    QWidget* side_ = new QWidget;
    QBoxLayout* pictures_ = new QBoxLayout(QBoxLayout::TopToBottom, side_);
    Canvas* canvas_ = new Canvas;
    std::vector<QWidget*> plots_;
    QTimer patience_;
    std::vector<Stage> stages_;
    std::size_t stage_ = 0;
    bool fresh_ = false; ///< What is in sight comes from the present run.
    Subject asked_;
    Subject shown_;
    Hidden hidden_ = Hidden::Nothing;
    PageContent content_;
    BackgroundJob job_{[this](const Message& reason) { fail(reason); }};
};

} // namespace

View* newBandwidthView(Document& document, Planner& planner) {
    return new AnalysisView(document, planner, bandwidthPages());
}

View* newPerformanceView(Document& document, Planner& planner) {
    return new AnalysisView(document, planner, performancePages());
}

View* newSearchView(Document& document, Planner& planner) {
    return new AnalysisView(document, planner, searchPages(document));
}

View* newCompareView(Document& document, Planner& planner) {
    return new AnalysisView(document, planner, comparePages(document));
}

} // namespace fp::ui
