#include "ui/document/document.h"

#include "core/design/options.h"
#include "core/io/files.h"
#include "core/plan/names.h"
#include "core/support/limits.h"
#include "ui/support/display.h"

#include <QFileInfo>

namespace fp::ui {

namespace {

std::optional<std::string> bytesAt(const QString& path) {
    const auto bytes = QFileInfo(path).isFile() ? readFile(pathOf(path), limits::fileBytes) : Message();
    return bytes ? std::optional(*bytes) : std::nullopt;
}

} // namespace

/// A design is small, so one command that swaps whole designs serves every edit.
class Document::Swap final : public QUndoCommand {
public:
    Swap(Document& document, Design after, const QString& label, Gesture gesture)
        : QUndoCommand(label), document_(document), before_(document.design_), after_(std::move(after)),
          gesture_(gesture) {}

    void undo() override { document_.set(before_); }
    void redo() override { document_.set(after_); }
    int id() const override { return static_cast<int>(gesture_); }
    bool mergeWith(const QUndoCommand* later) override {
        after_ = static_cast<const Swap*>(later)->after_;
        setObsolete(after_ == before_);
        return true;
    }

private:
    Document& document_;
    Design before_;
    Design after_;
    Gesture gesture_;
};

Document::Document() : design_(simpleDesign(1)) {
    connect(&undo_, &QUndoStack::cleanChanged, this, &Document::fileStateChanged);
}

// The stack announces that it is clean as it is destroyed, when those who listen are already gone.
Document::~Document() {
    undo_.disconnect();
}

QString Document::displayName() const {
    return path_.isEmpty() ? labelText(designTitle(withoutOptions(design_))) : QFileInfo(path_).completeBaseName();
}

void Document::change(Design next, const QString& label, Gesture gesture) {
    if (next == design_) {
        return;
    }
    continuing_ = gesture != Gesture::None && gesture == lastGesture_;
    undo_.push(new Swap(*this, std::move(next), label, gesture));
    lastGesture_ = gesture;
}

void Document::apply(const Fix& fix, const Display& display) {
    change(edited(design_, fix.edits), display.text(fix.label));
}

void Document::addInput(const QString& path) {
    inputs_.push_back(pathOf(QFileInfo(path).absoluteFilePath()));
}

void Document::set(const Design& design) {
    // A warning about a fabric's setting in the file ends when that setting changes.
    std::erase_if(fileWarnings_, [&](const Finding& warning) {
        return !warning.fixes.empty() && (design.fabrics.size() != design_.fabrics.size() ||
                                          valueOf(design, *warning.field) != valueOf(design_, *warning.field));
    });
    design_ = design;
    bomToCompare_.reset();
    lastGesture_ = Gesture::None;
    emit changed(std::exchange(continuing_, false) ? Change::SameStep : Change::NewStep);
}

void Document::replace(DesignFile file, const QString& path, bool unsaved) {
    asOpened_ = path.isEmpty() || unsaved ? std::nullopt : std::optional(file.design);
    bomToCompare_ = file.lastBom ? std::optional(file) : std::nullopt;
    design_ = std::move(file.design);
    // The form needs a group and a fabric to show. Planning then says what the empty ones lack.
    const bool incomplete = design_.groups.empty() || design_.fabrics.empty();
    if (design_.groups.empty()) {
        design_.groups.add({});
    }
    if (design_.fabrics.empty()) {
        design_.fabrics.add({});
        file.warnings.push_back(
            {.severity = Severity::Warning,
             .code = FindingCode::MissingField,
             .message = Message::tr("The file has no fabric, so one was added with the default settings.")});
    }
    fileWarnings_ = std::move(file.warnings);
    bytesOnDisk_ = bytesAt(path);
    path_ = path;
    undo_.clear();
    if (unsaved || incomplete) {
        undo_.resetClean();
    }
    emit changed(Change::Replaced);
    emit fileStateChanged();
}

bool Document::changedOnDisk() const {
    return QFileInfo(path_).isFile() && bytesAt(path_) != bytesOnDisk_;
}

void Document::compareWithSavedBom(const Plan& plan) {
    const std::optional<DesignFile> file = std::exchange(bomToCompare_, std::nullopt);
    if (auto change = file ? changeSinceSaving(*file, plan) : std::nullopt) {
        fileWarnings_.push_back(std::move(*change));
    }
}

Status Document::saveAs(const QString& path, const std::string& text) {
    Status saved = writeFile(pathOf(path), text);
    if (saved) {
        bytesOnDisk_ = bytesAt(path);
        path_ = path;
        undo_.setClean();
        emit fileStateChanged();
    }
    return saved;
}

Status Document::amendSavedFile(const QString& path, const std::string& saved, const std::string& amended) {
    if (amended == saved || bytesAt(path) != saved) {
        return Done{};
    }
    Status written = writeFile(pathOf(path), amended);
    if (bytesOnDisk_ == saved && bytesAt(path_) == amended) {
        bytesOnDisk_ = amended;
    }
    return written;
}

} // namespace fp::ui
