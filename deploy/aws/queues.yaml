AWSTemplateFormatVersion: "2010-09-09"
Description: Tickler's SQS queues, and a policy for each party that uses them

Parameters:
  EventSourceArns:
    Type: CommaDelimitedList
    Default: ""
    Description: The SNS topics and EventBridge rules that may send to the events queue
    AllowedPattern: "^$|^arn:aws[a-z-]*:(sns|events):[a-z0-9-]+:[0-9]{12}:[^*?]+$"
    ConstraintDescription: must be the full ARNs of SNS topics or EventBridge rules, without wildcards

Conditions:
  HasEventSources: !Not [!Equals [!Join ["", !Ref EventSourceArns], ""]]

Resources:
  Events:
    Type: AWS::SQS::Queue
    DeletionPolicy: Retain
    UpdateReplacePolicy: Retain
    Properties:
      QueueName: !Sub ${AWS::StackName}-events
      SqsManagedSseEnabled: true
      VisibilityTimeout: 60
      # 4 days. A message keeps its first enqueue time, so this leaves it at least 10 days in the dead-letter queue.
      MessageRetentionPeriod: 345600
      RedrivePolicy:
        deadLetterTargetArn: !GetAtt RefusedEvents.Arn
        maxReceiveCount: 5

  # SNS and EventBridge send as AWS services, so the queue itself must admit them. An IAM policy cannot.
  EventSourcesPolicy:
    Type: AWS::SQS::QueuePolicy
    Condition: HasEventSources
    Properties:
      Queues: [!Ref Events]
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Principal:
              Service: [sns.amazonaws.com, events.amazonaws.com]
            Action: [sqs:SendMessage]
            Resource: [!GetAtt Events.Arn]
            Condition:
              ArnEquals:
                aws:SourceArn: !Ref EventSourceArns

  RefusedEvents:
    Type: AWS::SQS::Queue
    DeletionPolicy: Retain
    UpdateReplacePolicy: Retain
    Properties:
      QueueName: !Sub ${AWS::StackName}-events-dlq
      SqsManagedSseEnabled: true
      MessageRetentionPeriod: 1209600

  # Copies of failed reminders. `tickler dead-letters compare --repair` can write them all again.
  Mirror:
    Type: AWS::SQS::Queue
    DeletionPolicy: Delete
    UpdateReplacePolicy: Delete
    Properties:
      QueueName: !Sub ${AWS::StackName}-dead-letters
      SqsManagedSseEnabled: true
      MessageRetentionPeriod: 1209600

  ProducerPolicy:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      Description: Send contract events, for any tenant
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: [sqs:SendMessage]
            Resource: [!GetAtt Events.Arn]

  StarterPolicy:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      Description: Receive contract events
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: [sqs:ReceiveMessage, sqs:DeleteMessage, sqs:ChangeMessageVisibility]
            Resource: [!GetAtt Events.Arn]

  WorkerPolicy:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      Description: Copy dead letters, and refresh the copies before they expire
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: [sqs:SendMessage, sqs:GetQueueAttributes]
            Resource: [!GetAtt Mirror.Arn]

  OperatorPolicy:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      Description: Run doctor and dead-letters compare, without reading any event
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: [sqs:GetQueueAttributes]
            Resource: [!GetAtt Events.Arn, !GetAtt RefusedEvents.Arn, !GetAtt Mirror.Arn]
          - Effect: Allow
            Action: [sqs:ReceiveMessage, sqs:ChangeMessageVisibility, sqs:SendMessage, sqs:DeleteMessage]
            Resource: [!GetAtt Mirror.Arn]

Outputs:
  EventsUrl:
    Description: TICKLER_SQS_EVENTS_URL
    Value: !Ref Events
  MirrorUrl:
    Description: TICKLER_SQS_DLQ_URL
    Value: !Ref Mirror
  ProducerPolicyArn:
    Value: !Ref ProducerPolicy
  StarterPolicyArn:
    Value: !Ref StarterPolicy
  WorkerPolicyArn:
    Value: !Ref WorkerPolicy
  OperatorPolicyArn:
    Value: !Ref OperatorPolicy
