#pragma once

#include "core/analysis/rated_throughput.h"
#include "core/report/report.h"
#include "ui/charts/plot.h"
#include "ui/drawing/load_overlay.h"
#include "ui/report/file_offer.h"
#include "ui/report/picture.h"

class QComboBox;
class QLineEdit;
class QVBoxLayout;

namespace fp::ui {

class Document;
class FlowLayout;

struct PageContent {
    Report report;
    std::vector<PlotData> plots;
    OverlayPtr overlay; ///< With it, the page has a drawing of the topology.
    std::optional<Count> subnet = 0;
    std::function<void()> handOver; ///< Gives the page what it keeps for itself, on the UI thread.
    PlanPtr drawn;                  ///< With `drawnFabric`, what the drawing shows if that is not the subject.
    FabricId drawnFabric;
};

/// Runs off the UI thread, so it holds copies of all that it needs.
using Stage = std::function<PageContent(const JobContext&)>;

struct Subject {
    PlanPtr plan;
    FabricId fabric;
    const Catalog* catalog = nullptr;
    Display display; ///< When the window's display changes, the page is asked for its stages again.
};

/// One question about a plan: a row of controls, and the work that answers it.
class AnalysisPage : public QWidget {
public:
    /// The share of the room that the tables take, beside or above the plots.
    struct Split {
        Qt::Orientation orientation = Qt::Horizontal;
        int percent = 50;
        int plotStretch = 1; ///< Against 2 for the drawing.
    };

    AnalysisPage(Message name, Split room);

    /// Each stage's content is shown as it comes, after that of the stages before.
    virtual Result<std::vector<Stage>> stagesFor(const Subject& subject) = 0;
    /// What the first stage has found since the last call. The view asks whenever the stage reports progress.
    virtual std::optional<PageContent> soFar() { return std::nullopt; }
    enum class Source : std::uint8_t { Drawing, Row };
    /// A click. False leaves it to the window's selection.
    virtual bool pick(const Selection& /*selection*/, Source /*source*/) { return false; }
    /// Lets go of the plan, as the view goes out of sight.
    virtual void rest() {}
    /// A click on a row's button.
    virtual void act(const ReportRow& /*row*/) {}
    virtual void canceled() {}
    /// Of its own body.
    virtual std::optional<Picture> picture(const Plan& /*plan*/, const Display& /*display*/) { return std::nullopt; }
    /// What a click on a row's subject does.
    virtual Message pickLabel(const Selection& /*selection*/) const { return Message::tr("Show"); }

    const Message title;
    const Split split;
    /// Shown in place of the tables and plots, and left in sight while the stages run.
    QWidget* body = nullptr;
    /// Controls that stand beside the pages' tabs.
    QWidget* corner = nullptr;
    bool perFabric = true;
    Message stopped = Message::tr("The analysis was cancelled, so figures are missing.");
    Message again = Message::tr("Analyse again");
    std::function<void()> changed;
    std::function<void(const FileOffer&)> offer;

protected:
    QLineEdit* addText(const char* name, const Message& label, const QString& text, int letters,
                       const Message& help = {});
    QComboBox* addChoice(const char* name, const Message& label, std::span<const Choice> entries);
    /// The traffic and the routing that designs are rated under.
    void addRatingChoices();
    void showRatingChoices(bool visible);
    RatingBasis ratingBasis() const;
    void add(QWidget* control, const Message& label);
    /// Where the next controls go.
    void startRow();
    void startCorner();
    /// With its label.
    static void showControl(QWidget* control, bool visible);
    /// The error names the control.
    static Result<Count> countIn(const QLineEdit* line, Count least, Count most);

private:
    QVBoxLayout* rows_;
    FlowLayout* row_ = nullptr;
    QComboBox* ratedTraffic_ = nullptr;
    QComboBox* ratedRouting_ = nullptr;
};

using Pages = std::vector<AnalysisPage*>;

Pages bandwidthPages();
Pages performancePages();
Pages searchPages(Document& document);
Pages comparePages(Document& document);

} // namespace fp::ui
