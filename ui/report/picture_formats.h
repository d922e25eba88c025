#pragma once

#include "core/support/result.h"
#include "ui/report/picture.h"

#include <filesystem>

namespace fp::ui {

/// One row of the table of formats in which a picture can be saved.
struct PictureFormat {
    std::string id;
    std::string suffix;
    Message label;
    /// Returns the bytes of the file, or an empty array if the picture could not be rendered.
    QByteArray (*encode)(const Picture&) = nullptr;
};

std::span<const PictureFormat> pictureFormats();

/// Replaces the file atomically. If saving fails, the file is left unchanged.
Status savePicture(const Picture& picture, const PictureFormat& format, const std::filesystem::path& path);

} // namespace fp::ui
