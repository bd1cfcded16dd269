#include "core/thread_priority.h"

#include <sys/resource.h>
#include <unistd.h>

namespace tiffin {

void yieldToCommands(Niceness niceness)
{
    setpriority(PRIO_PROCESS, static_cast<id_t>(gettid()), static_cast<int>(niceness));
}

} // namespace tiffin
