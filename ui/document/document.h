#pragma once

#include "core/editing/saved_design.h"
#include "core/io/output_rules.h"

#include <QObject>
#include <QUndoStack>

namespace fp::ui {

struct Display;

/// The design being edited, its file and its undo history. Every change goes through `change`.
class Document : public QObject {
    Q_OBJECT

public:
    enum class Change : std::uint8_t { Replaced, NewStep, SameStep };

    /// Changes with the same gesture, such as those of one drag, make one undo step.
    enum class Gesture : int { None = -1 };

    Document();
    ~Document() override;

    const Design& design() const { return design_; }
    /// What reading the file found, such as unknown keys.
    const std::vector<Finding>& fileWarnings() const { return fileWarnings_; }
    /// What the file held, if the design came from one. Saving does not change it.
    const std::optional<Design>& asOpened() const { return asOpened_; }
    const QString& path() const { return path_; }
    QString displayName() const;
    bool modified() const { return !undo_.isClean(); }
    QUndoStack& undoStack() { return undo_; }

    /// Notes a price list, a dump, a name map or another design that was read, so that nothing is written over it.
    void addInput(const QString& path);
    const InputFiles& inputs() const { return inputs_; }

    Gesture newGesture() { return static_cast<Gesture>(++gestures_); }
    void change(Design next, const QString& label, Gesture gesture = Gesture::None);
    /// The fix's label becomes that of the undo step, and may contain an amount or a length.
    void apply(const Fix& fix, const Display& display);

    /// Starts over with another design. `path` is empty for one that has no file yet.
    void replace(DesignFile file, const QString& path, bool unsaved = false);
    /// Writes `text`, which must be that of the design as it is now.
    Status saveAs(const QString& path, const std::string& text);
    /// Replaces the text that an earlier save wrote. A file that no longer holds that text is left alone.
    Status amendSavedFile(const QString& path, const std::string& saved, const std::string& amended);
    /// Whether the file at `path()` is no longer what was opened or last saved. One that is gone has nothing to lose.
    bool changedOnDisk() const;
    /// How the first plan of an opened file differs from the bill that it was saved with. It is told once.
    void compareWithSavedBom(const Plan& plan);

signals:
    void changed(fp::ui::Document::Change kind);
    /// The path, or whether there are unsaved changes.
    void fileStateChanged();

private:
    class Swap;
    void set(const Design& design);

    Design design_;
    std::vector<Finding> fileWarnings_;
    QString path_;
    InputFiles inputs_;
    std::optional<std::string> bytesOnDisk_;
    std::optional<Design> asOpened_;
    std::optional<DesignFile> bomToCompare_;
    QUndoStack undo_;
    int gestures_ = 0;
    Gesture lastGesture_ = Gesture::None;
    bool continuing_ = false;
};

} // namespace fp::ui
