#include "app/cli/designs.h"

#include "core/io/files.h"
#include "core/search/comparison.h"

#include <algorithm>
#include <iostream>

namespace fp::cli {

Result<DesignFile, ExitStatus> openDesign(const std::string& path) {
    auto file = loadDesign(path);
    printFindings({.findings = file ? file->warnings : std::vector{file.error()}}, path, false);
    if (!file) {
        return file.error().code == FindingCode::UnreadableFile ? ExitStatus::BadUsage : ExitStatus::CannotBuild;
    }
    return std::move(*file);
}

Result<NamedDesign, ExitStatus> designIn(const std::string& path, const std::optional<std::string>& option,
                                         bool alone) {
    auto file = openDesign(path);
    if (!file) {
        return file.error();
    }
    const auto id = option ? optionNamed(file->design, *option) : file->design.currentOption;
    if (!id) {
        return complain(Message::plain("%1: %2").with(path, id.error()));
    }
    file->switchTo(*id);
    const std::string name = id->valid() ? file->design.options[*id].name : "";
    // These names go into files that are handed on, so they leave the folders out.
    const std::string fileName = pathText(std::filesystem::path(path).filename());
    return NamedDesign{name.empty() ? fileName
                       : alone      ? name
                                    : fileName + ": " + name,
                       withoutOptions(std::move(file->design))};
}

Result<std::vector<NamedDesign>, ExitStatus> designsOf(const DesignsArguments& arguments) {
    std::vector<NamedDesign> designs;
    const bool alone = arguments.files.size() == 1;
    if (alone && arguments.options.empty()) {
        const auto file = openDesign(arguments.files.front());
        if (!file) {
            return file.error();
        }
        return eachOptionOf(file->design);
    }
    std::vector<std::optional<std::string>> options(arguments.options.begin(), arguments.options.end());
    options.resize(std::max<std::size_t>(1, options.size()));
    for (const std::string& path : arguments.files) {
        for (const auto& option : options) {
            auto design = designIn(path, option, alone);
            if (!design) {
                return design.error();
            }
            if (std::ranges::count(designs, design->name, &NamedDesign::name) > 0) {
                design->name += " (" + std::to_string(designs.size() + 1) + ")";
            }
            designs.push_back(std::move(*design));
        }
    }
    if (const auto problem = problemWithCurrencies(designs)) {
        return complain(*problem);
    }
    return designs;
}

std::optional<Message> problemWithOutput(const Words& inputs, const std::string& output) {
    const Status apart = checkNotAnInput({inputs.begin(), inputs.end()}, output);
    return apart ? std::nullopt : std::optional(apart.error());
}

} // namespace fp::cli
