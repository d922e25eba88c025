#include "core/io/output_rules.h"

#include "core/io/files.h"

namespace fp {

Status checkNotAnInput(const InputFiles& inputs, const std::filesystem::path& output) {
    for (const std::filesystem::path& input : inputs) {
        std::error_code missing;
        if (std::filesystem::equivalent(input, output, missing)) {
            return Message::tr("The output would overwrite the input file %1. Choose another name for the output.")
                .with(pathText(input));
        }
    }
    return Done{};
}

} // namespace fp
