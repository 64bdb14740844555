#include "app/cli/last_resort.h"

#include "app/cli/command.h"

#include <QException>
#include <cstdio>
#include <mutex>
#include <system_error>

#ifdef __GLIBC__
#include <malloc.h>
#include <sys/resource.h>
#endif

namespace cubewright::cli {
namespace {

constexpr const char* shortOfMemory = QT_TRANSLATE_NOOP("Cli", "There is not enough memory.");
QByteArray translatedShortOfMemory;
QtMessageHandler usualHandler = nullptr;

/// Allocates nothing.
[[noreturn]] void exitSaying(const char* sentence)
{
    static std::mutex firstThread;
    firstThread.lock();
    std::fprintf(stderr, "error: %s\n", sentence);
    std::_Exit(static_cast<int>(Status::Failed));
}

[[noreturn]] void exitShortOfMemory()
{
    exitSaying(translatedShortOfMemory.isEmpty() ? shortOfMemory : translatedShortOfMemory.constData());
}

[[noreturn]] void exitWithCause(const std::exception_ptr& exception)
{
    if (!exception)
        std::abort();
    try {
        std::rethrow_exception(exception);
    } catch (const QUnhandledException& wrapper) {
        exitWithCause(wrapper.exception());
    } catch (const std::bad_alloc&) {
        exitShortOfMemory();
    } catch (const std::system_error& error) {
        // There was no room for a thread's stack.
        if (error.code() == std::errc::resource_unavailable_try_again)
            exitShortOfMemory();
        exitSaying(error.what());
    } catch (const std::exception& error) {
        exitSaying(error.what());
    }
}

void handleMessage(QtMsgType type, const QMessageLogContext& context, const QString& message)
{
    // Qt tells of this in no other way, and then waits for that thread for ever.
    if (message.startsWith(u"QThread::start: Thread creation error"))
        exitShortOfMemory();
    usualHandler(type, context, message);
}

} // namespace

void failInsteadOfCrashing()
{
#ifdef __GLIBC__
    // A heap for each thread would take 64 MiB of a limited address space, and twice that for a moment, in
    // which allocations fail on other threads.
    if (rlimit limit{}; getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY)
        mallopt(M_ARENA_MAX, 1);
#endif
    std::set_terminate([] { exitWithCause(std::current_exception()); });
    usualHandler = qInstallMessageHandler(handleMessage);
}

void translateLastWords()
{
    translatedShortOfMemory = QCoreApplication::translate("Cli", shortOfMemory).toUtf8();
}

} // namespace cubewright::cli
