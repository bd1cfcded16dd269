#include "ui/setup/obstacle_notice.h"

#include "client/client.h"

namespace tiffin::ui {

ObstacleNotice::ObstacleNotice(Client& client) : NoticeBar("obstacle", Icon::Alert, Tone::Danger)
{
    findChild<QWidget*>("dismiss")->hide();
    setMinimumHeight(40);
    const auto follow = [this, &client] {
        const auto& obstacle = client.feed().obstacle;
        QString sentence;
        if (obstacle && obstacle->code == ErrorCode::Damaged)
            sentence = tr("%1 Dispatch has stopped.").arg(obstacle->message);
        else if (obstacle)
            sentence = tr("%1 Dispatch waits, and then goes on by itself.").arg(obstacle->message);
        if (sentence != text())
            tell(sentence);
    };
    connect(&client, &Client::feedChanged, this, follow);
    follow();
}

} // namespace tiffin::ui
