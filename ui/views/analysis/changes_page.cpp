#include "core/plan/names.h"
#include "core/report/change_report.h"
#include "core/search/comparison.h"
#include "ui/dialogs/dialogs.h"
#include "ui/document/document.h"
#include "ui/support/display.h"
#include "ui/views/analysis/analysis_page.h"

#include <QComboBox>
#include <QFileInfo>
#include <QPushButton>

namespace fp::ui {
namespace {

constexpr Count cablesShown = 20;

Result<Changes> changesBetween(const std::array<NamedDesign, 2>& sides, const Catalog& catalog,
                               const JobContext& context) {
    Changes changes{sides[0].name, sides[1].name};
    for (const bool first : {true, false}) {
        const NamedDesign& side = sides[first ? 0 : 1];
        auto plan = makePlan(side.design, catalog, context.part(first ? 0 : 0.1, first ? 0.1 : 0.2));
        if (!plan) {
            return Message::tr("%1 cannot be built: %2").with(side.name, plan.error().message);
        }
        (first ? changes.from : changes.to) = std::make_shared<const Plan>(std::move(*plan));
    }
    changes.order = changeOrderOf(*changes.from, *changes.to, context);
    return changes;
}

class ChangesPage final : public AnalysisPage {
public:
    explicit ChangesPage(Document& document)
        : AnalysisPage(Message::tr("Change order"), {}), document_(document),
          from_(addChoice("changesFrom", Message::tr("From"), {})), to_(addChoice("changesTo", Message::tr("To"), {})) {
        perFabric = false;
        auto* open = new QPushButton(labelText(Message::tr("Compare with a file…")));
        add(open, {});
        add(export_, {});
        connect(open, &QPushButton::clicked, this, [this] { addFile(); });
        connect(export_, &QPushButton::clicked, this, [this] {
            const bool namesAFile = std::ranges::any_of(files_, [this](const NamedDesign& file) {
                return file.name == changes_->fromName || file.name == changes_->toName;
            });
            const auto changes =
                namesAFile ? std::make_shared<const Changes>(withoutFileNames(*changes_, localeFormatOptions()))
                           : changes_;
            offer({Message::tr("Change order (XLSX)"), "-changes.xlsx",
                   [changes](const ExportOptions& options, const std::filesystem::path& path) {
                       return writeChangeWorkbook(*changes, options, path);
                   }});
        });
        for (QComboBox* side : {from_, to_}) {
            side->setMaximumWidth(32 * fontMetrics().horizontalAdvance(u'n'));
            connect(side, &QComboBox::currentTextChanged, this, [this, side](const QString& name) {
                if (!filling_) {
                    (side == from_ ? fromName_ : toName_) = name;
                }
            });
        }
        connect(&document, &Document::changed, this, [this](Document::Change kind) {
            if (kind == Document::Change::Replaced) {
                files_.clear();
                fromName_ = toName_ = QString();
            }
        });
    }

    Result<std::vector<Stage>> stagesFor(const Subject& subject) override {
        rest();
        display_ = subject.display;
        const std::vector<NamedDesign> all = listSides(subject.plan->design());
        if (all.size() == 1) {
            return std::vector<Stage>{[](const JobContext&) {
                return PageContent{
                    {{Message::tr("A change order takes two designs"),
                      Message::tr("Duplicate this one as a new option, from the Options menu, or compare it "
                                  "with a file. The parts and cables that differ are then listed here.")}}};
            }};
        }
        const std::array sides = {all[from_->currentIndex()], all[to_->currentIndex()]};
        if (auto problem = problemWithCurrencies(std::array{all.front(), sides[0], sides[1]})) {
            return *problem;
        }
        return std::vector<Stage>{
            [this, sides, catalog = subject.catalog, hidden = subject.display.hidden](const JobContext& context) {
                auto changes = changesBetween(sides, *catalog, context);
                if (!changes) {
                    return PageContent{{{Message::tr("There is no change order"), changes.error()}}};
                }
                const auto shared = std::make_shared<const Changes>(std::move(*changes));
                return PageContent{.report = changeReport(*shared, cablesShown, hidden), .handOver = [this, shared] {
                                       changes_ = shared;
                                       export_->setEnabled(true);
                                   }};
            }};
    }

    void rest() override {
        changes_.reset();
        export_->setEnabled(false);
    }

private:
    /// The current option as its file had it, once it has been edited.
    std::optional<NamedDesign> asOpened(const Design& design) const {
        const std::optional<Design>& opened = document_.asOpened();
        if (!opened) {
            return std::nullopt;
        }
        const auto same = design.options.empty() ? Result<OptionId>(opened->currentOption)
                                                 : optionNamed(*opened, design.options[design.currentOption].name);
        const Design before = withoutOptions(switchedTo(*opened, same ? *same : opened->currentOption));
        const bool edited = std::tie(before.groups, before.fabrics, before.floor) !=
                            std::tie(design.groups, design.fabrics, design.floor);
        return edited ? std::optional<NamedDesign>({labelText(Message::tr("The file as opened")).toStdString(), before})
                      : std::nullopt;
    }

    /// Until the user chooses, it is from the first option to the current one, or else to the second.
    /// A design without options starts from its file.
    std::vector<NamedDesign> listSides(const Design& design) {
        std::vector<NamedDesign> all = eachOptionOf(design);
        if (design.options.empty()) {
            all.front().name = labelText(Message::tr("This design")).toStdString();
        }
        all.insert(all.end(), files_.begin(), files_.end());
        const std::optional<NamedDesign> opened = asOpened(design);
        if (opened) {
            all.push_back(*opened);
        }
        const int first = opened && design.options.size() < 2 ? static_cast<int>(all.size()) - 1 : 0;
        const int current = design.options.empty() ? 0 : static_cast<int>(design.currentOption.index());
        filling_ = true;
        for (QComboBox* side : {from_, to_}) {
            side->clear();
            for (const NamedDesign& each : all) {
                side->addItem(qs(each.name));
            }
            showControl(side, all.size() > 1);
        }
        from_->setCurrentIndex(from_->findText(fromName_) >= 0 ? from_->findText(fromName_) : first);
        const int other = current != from_->currentIndex() ? current : current == 0 ? 1 : 0;
        to_->setCurrentIndex(to_->findText(toName_) >= 0 ? to_->findText(toName_) : other);
        filling_ = false;
        return all;
    }

    void addFile() {
        const QString path =
            askForFileToOpen(this, Message::tr("Compare with a file"), {Message::tr("Designs"), "fabricplan json"});
        if (path.isEmpty()) {
            return;
        }
        const std::string name = QFileInfo(path).fileName().toStdString();
        const auto file = loadDesign(pathOf(path));
        if (!file) {
            showProblem(this, Message::tr("%1 was not opened").with(name),
                        qs(describe(file.error(), name, display_.formatOptions())));
            return;
        }
        document_.addInput(path);
        const Design& design = file->design;
        const auto nameOf = [&](const std::string& option) {
            return design.options.empty() ? name : name + ": " + option;
        };
        for (NamedDesign& option : eachOptionOf(design)) {
            option.name = nameOf(option.name);
            std::erase_if(files_, [&](const NamedDesign& older) { return older.name == option.name; });
            files_.push_back(std::move(option));
        }
        fromName_ = qs(nameOf(design.options.empty() ? "" : design.options[design.currentOption].name));
        toName_.clear();
        changed();
    }

    Document& document_;
    Display display_;
    QComboBox* from_;
    QComboBox* to_;
    QPushButton* export_ = new QPushButton(labelText(Message::tr("Export the change order…")));
    QString fromName_;
    QString toName_;
    bool filling_ = false;
    std::vector<NamedDesign> files_;
    std::shared_ptr<const Changes> changes_;
};

} // namespace

AnalysisPage* newChangesPage(Document& document) {
    return new ChangesPage(document);
}

} // namespace fp::ui
