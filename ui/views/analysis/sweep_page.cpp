#include "core/design/field.h"
#include "core/export/tables/sweep_csv.h"
#include "core/report/figure_text.h"
#include "core/support/lookup.h"
#include "ui/charts/figure_axis.h"
#include "ui/document/document.h"
#include "ui/support/display.h"
#include "ui/views/analysis/analysis_page.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>

namespace fp::ui {
namespace {

bool isDiscount(Field field) {
    return infoOf(field).key.starts_with("discounts.");
}

bool isPrice(Field field) {
    return (field >= Field::FlatSwitch && field <= Field::WraparoundFlat) || field == Field::EnergyPrice;
}

Message nameOf(const Design& design, FieldRef where) {
    const FieldInfo& info = infoOf(where.field);
    Message name = isDiscount(where.field)            ? Message::tr("Discount: %1").with(info.label)
                   : where.field >= Field::FlatSwitch ? Message::tr("Flat price: %1").with(info.label)
                   : info.unit.empty()                ? info.label
                                                      : Message::plain("%1 (%2)").with(info.label, info.unit);
    const Count owners = info.scope == Scope::Group    ? design.groups.size()
                         : info.scope == Scope::Fabric ? design.fabrics.size()
                                                       : 1;
    return owners > 1 ? Message::plain("%1: %2").with(SweptInput::of(design, where).owner, name) : name;
}

/// From a quarter of the present value to twice it, which takes in the nearest steps.
Range usualRange(const Plan& plan, FieldRef where) {
    const FieldInfo& info = infoOf(where.field);
    if (info.access.type == FieldType::Ratio) {
        return {1, 4};
    }
    double now = numberIn(valueOf(plan.design(), where));
    if (info.scope == Scope::Fabric && now == 0) {
        const auto& derived = plan.sizing.fabrics[FabricId(where.owner)].facts().derived;
        now = derived.contains(where.field) ? numberIn(derived.at(where.field)) : 0;
    }
    const double least = std::max(info.range.least, now / 4);
    return {info.access.type == FieldType::Whole || where.field == Field::NodeHeight ? std::ceil(least) : least,
            std::min(info.range.most, now > 0 ? 2 * now : info.range.least + 50)};
}

PageContent contentOf(const InputSweep& request, const Message& input, std::span<const SweepCurve> curves) {
    const bool ratio = infoOf(request.input.where.field).access.type == FieldType::Ratio;
    PlotData plot{.title = Message::tr("%1 against %2").with(labelOf(request.figure), input),
                  .x = {ratio ? PlotAxis::Unit::Ratio : PlotAxis::Unit::Number, input},
                  .y = axisOf(request.figure),
                  .marked = true};
    static const std::string rightward(maxSweepPoints, 'r');
    ReportSection table{Message::tr("Each point is a whole plan"),
                        {},
                        std::string_view(rightward).substr(0, curves.size() + 1),
                        {Message()}};
    for (const FieldValue& value : request.values) {
        table.rows.push_back({{ratio ? Message::of(ToOne{numberIn(value)}) : Message::of(numberIn(value))}});
    }
    for (const SweepCurve& curve : curves) {
        PlotSeries& series =
            plot.series.emplace_back(PlotSeries{curves.size() > 1 ? Message::of(curve.option) : Message()});
        table.headings.push_back(curves.size() > 1 ? series.name : labelOf(request.figure));
        bool explained = false;
        for (const SweepPoint& point : curve.points) {
            std::vector<Message>& cells = table.rows[series.points.size()].cells;
            cells.push_back(point.figure ? textOf(request.figure, *point.figure) : Message::plain("–"));
            series.points.emplace_back(numberIn(point.input), point.figure ? *point.figure : qQNaN());
            if (!point.figure && !std::exchange(explained, true)) {
                const Message note =
                    Message::tr("%1 has no plan at %2: %3").with(curve.option, cells.front(), point.figure.error());
                table.verdict = table.verdict.empty() ? note : Message::plain("%1 %2").with(table.verdict, note);
            }
        }
    }
    return {{table}, {plot}};
}

std::vector<Message> notesOf(const InputSweep& request, std::span<const NamedDesign> designs) {
    std::vector<Message> notes;
    const bool severalFabrics =
        std::ranges::any_of(designs, [](const NamedDesign& option) { return option.design.fabrics.size() > 1; });
    if (severalFabrics && isOfOneFabric(request.figure)) {
        const bool ofAnother = infoOf(request.input.where.field).scope == Scope::Fabric && !request.input.ofMain;
        notes.push_back(ofAnother
                            ? Message::tr("This figure is of the fabric %1 alone.").with(inQuotes(request.input.owner))
                            : Message::tr("This figure is of the main fabric alone."));
    }
    if (dependsOnBasis(request.figure)) {
        notes.push_back(basisText(request.basis));
    }
    return notes;
}

class SweepPage final : public AnalysisPage {
public:
    explicit SweepPage(Document& document)
        : AnalysisPage(Message::tr("Sweep"), {Qt::Horizontal, 38}), figures_(addChoice("sweptFigure", {}, {})),
          inputs_(addChoice("sweptInput", Message::tr("against"), {})),
          from_(addText("sweepFrom", Message::tr("from"), {}, 6)), to_(addText("sweepTo", Message::tr("to"), {}, 6)),
          points_(addText("sweepPoints", Message::tr("Points"), "25", 3)) {
        perFabric = false;
        figures_->setAccessibleName(labelText(Message::tr("Figure")));
        inputs_->setAccessibleName(labelText(Message::tr("Input")));
        inputs_->setFixedWidth(26 * fontMetrics().horizontalAdvance(u'n'));
        inputs_->setMaxVisibleItems(24);
        add(export_, {});
        startCorner();
        addRatingChoices();
        // These signals come before those that have the page run again.
        connect(figures_, &QComboBox::currentIndexChanged, this,
                [this](int index) { figure_ = filling_ ? figure_ : shownFigures_[index]; });
        connect(inputs_, &QComboBox::currentIndexChanged, this, [this](int index) {
            if (!filling_) {
                input_ = shownInputs_[index];
                from_->setModified(false);
                to_->setModified(false);
            }
        });
        connect(export_, &QPushButton::clicked, this,
                [this] { offer({Message::tr("Sweep (CSV)"), "-sweep.csv", write_}); });
        connect(&document, &Document::changed, this,
                [this](Document::Change kind) { input_ = kind == Document::Change::Replaced ? std::nullopt : input_; });
    }

    Result<std::vector<Stage>> stagesFor(const Subject& subject) override {
        rest();
        const Design& design = subject.plan->design();
        const std::vector<NamedDesign> designs = eachOptionOf(design);
        const FieldRef where = listChoices(*subject.plan, designs, subject.display);
        const auto values = valuesOf(where.field);
        if (!values) {
            return values.error();
        }
        const InputSweep request{.input = SweptInput::of(design, where),
                                 .values = *values,
                                 .figure = shownFigures_[figures_->currentIndex()],
                                 .basis = ratingBasis()};
        showRatingChoices(dependsOnBasis(request.figure));
        return std::vector<Stage>{[this, designs, request, input = nameOf(design, where),
                                   catalog = subject.catalog](const JobContext& context) {
            const std::vector<SweepCurve> curves = sweep(designs, *catalog, request, context);
            PageContent content = contentOf(request, input, curves);
            content.report[0].notes = notesOf(request, designs);
            content.handOver = [this, request, curves] {
                write_ = [request, curves](const ExportOptions& options, const std::filesystem::path& path) {
                    return writeSweepCsv(request, curves, options.csv, path);
                };
                export_->setEnabled(true);
            };
            return content;
        }};
    }

    void rest() override { export_->setEnabled(false); }

private:
    static bool applies(FieldRef where, std::span<const NamedDesign> designs, const Display& display) {
        if ((display.presenting() && isDiscount(where.field)) || (display.hidesPrices() && isPrice(where.field))) {
            return false;
        }
        return std::ranges::any_of(designs, [&](const NamedDesign& option) {
            return std::ranges::any_of(option.design.fabrics, [&](const Fabric& fabric) {
                const Family* family = findById(families(), fabric.topology.family);
                return family != nullptr && family->reads(where.field);
            });
        });
    }

    FieldRef listChoices(const Plan& plan, std::span<const NamedDesign> designs, const Display& display) {
        const Design& design = plan.design();
        filling_ = true;
        const Figure wanted = isMoney(figure_) && display.hidesPrices() ? Figure::Switches : figure_;
        figures_->clear();
        shownFigures_.clear();
        for (const Figure figure : ByFigure<bool>::keys()) {
            if (!isMoney(figure) || !display.hidesPrices()) {
                figures_->addItem(labelText(labelOf(shownFigures_.emplace_back(figure))));
                figures_->setCurrentIndex(figure == wanted ? figures_->count() - 1 : figures_->currentIndex());
            }
        }
        shownInputs_ = numericInputsOf(design);
        std::erase_if(shownInputs_, [&](FieldRef where) { return !applies(where, designs, display); });
        const bool known = input_ && std::ranges::count(shownInputs_, *input_) > 0;
        const FieldRef chosen = known ? *input_ : FieldRef(Field::NodeCount, design.mainGroup(design.mainFabric()));
        input_ = chosen;
        inputs_->clear();
        for (const FieldRef where : shownInputs_) {
            inputs_->addItem(labelText(nameOf(design, where)));
            inputs_->setCurrentIndex(where == chosen ? inputs_->count() - 1 : inputs_->currentIndex());
        }
        inputs_->view()->setMinimumWidth(inputs_->view()->sizeHintForColumn(0) + 24);
        filling_ = false;
        if (!known || (!from_->isModified() && !to_->isModified())) {
            const Range range = usualRange(plan, chosen);
            from_->setText(numberText(range.least));
            to_->setText(numberText(range.most));
        }
        return chosen;
    }

    Result<std::vector<FieldValue>> valuesOf(Field field) const {
        std::vector<double> ends;
        for (const QLineEdit* line : {from_, to_}) {
            const auto value = parseSweptValue(field, line->text().toStdString(), userDecimalMark());
            if (!value) {
                return Message::plain("%1: %2").with(infoOf(field).label, value.error());
            }
            ends.push_back(numberIn(*value));
        }
        const auto points = countIn(points_, 2, maxSweepPoints);
        return points ? valuesBetween(field, ends[0], ends[1], *points) : points.error();
    }

    QComboBox* figures_;
    QComboBox* inputs_;
    QLineEdit* from_;
    QLineEdit* to_;
    QLineEdit* points_;
    QPushButton* export_ = new QPushButton(labelText(Message::tr("Export CSV…")));
    std::vector<Figure> shownFigures_;
    std::vector<FieldRef> shownInputs_;
    Figure figure_ = Figure::Cost;
    std::optional<FieldRef> input_;
    bool filling_ = false;
    FileOffer::Writer write_;
};

} // namespace

AnalysisPage* newSweepPage(Document& document) {
    return new SweepPage(document);
}

} // namespace fp::ui
