#pragma once

#include "core/support/message.h"

#include <QStringList>

class QWidget;

namespace fp::ui {

void showProblem(QWidget* parent, const Message& headline, const QString& detail);

struct FileType {
    Message label;
    QString suffix; ///< Without the dot. For opening there may be several, parted by spaces, or none for any file.
};

/// Both start in the folder used last, and give an empty path if the user cancels.
QString askForFileToOpen(QWidget* parent, const Message& title, const FileType& type);
/// A name typed without a suffix gets that of the chosen type.
QString askForFileToSave(QWidget* parent, const Message& title, const QString& suggestedName,
                         const std::vector<FileType>& types);

/// The user chooses where it goes. It is named `name`, with a number if that is taken, and is not yet made.
QString askForNewFolder(QWidget* parent, const Message& title, const QString& name);

/// With a hyphen for each character that a file's name cannot have.
QString fileNameFor(QString text);

} // namespace fp::ui
