#include "app/terminal_progress.h"

#include "app/output.h"

#include <QDeadlineTimer>

#include <csignal>

namespace tiffin::app {
namespace {

volatile std::sig_atomic_t workInterrupted = 0;

void interruptWork(int number)
{
    workInterrupted = 1;
    std::signal(number, SIG_DFL);
}

} // namespace

Progress terminalProgress()
{
    std::signal(SIGINT, interruptWork);
    std::signal(SIGTERM, interruptWork);
    constexpr std::chrono::seconds quiet(1);
    return [quiet, next = std::make_shared<QDeadlineTimer>(quiet)](const QString& step, double done) {
        if (next->hasExpired()) {
            tell(step + ": " + decimal(done * 100, 0, "%"));
            next->setRemainingTime(quiet);
        }
        return workInterrupted == 0;
    };
}

} // namespace tiffin::app
