#include "tests/fuzz/target.h"

#include <QCoreApplication>
#include <QDir>

#include <cstdio>

// fuzzer --target=NAME [--prepare=FOLDER] [LIBFUZZER'S ARGUMENTS]. With no target, it lists them.

namespace {

tiffin::fuzz::Trial* running = nullptr;

QString optionCalled(const QString& name)
{
    return QCoreApplication::arguments().filter(name).value(0).mid(name.size());
}

void save(const QString& path, const QByteArray& bytes)
{
    QFile file(path);
    if (!file.open(QFile::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("Cannot write %s", qPrintable(path));
}

void saveSeedsAndWords(const tiffin::fuzz::Trial& trial, const QDir& folder)
{
    folder.mkpath("corpus");
    for (int number = 0; const auto& seed : trial.seeds)
        save(folder.filePath("corpus/seed-" + QString::number(++number)), seed);
    QByteArray lines;
    for (const auto& word : tiffin::fuzz::dictionaryOf(trial))
        lines += "\"\\x" + word.toHex(' ').replace(' ', "\\x") + "\"\n";
    save(folder.filePath("words"), lines);
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming): libFuzzer chooses these names.
extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv)
{
    static int count = *argc;
    static const auto* const application = new QCoreApplication(count, *argv);
    const auto targets = tiffin::fuzz::allTargets();
    const auto name = optionCalled("--target=");
    const auto target = std::ranges::find_if(targets, [&](const auto& one) { return name == one.name; });
    if (target == targets.end()) {
        for (const auto& known : targets)
            std::puts(known.name);
        std::fflush(stdout);
        std::_Exit(name.isEmpty() ? 0 : 2);
    }
    running = new tiffin::fuzz::Trial(target->prepare());
    if (const auto folder = optionCalled("--prepare="); !folder.isEmpty())
        saveSeedsAndWords(*running, folder);
    return application ? 0 : 1;
}

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size)
{
    running->check(QByteArray(bytes, static_cast<qsizetype>(size)));
    return 0;
}
// NOLINTEND(readability-identifier-naming)
